"""Maps as data: zones, what joins them, and roughly where they lie."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rulebook.model.adventure.parts import Key, Part
from rulebook.model.base import Model
from rulebook.model.fields import Count, Loose, Many, Text

Square = Annotated[Count, Field(le=24)]
Span = Annotated[Square, Field(ge=1)]


class Join(Model):
    """A way between two zones, in both directions. It may be written as just the other zone."""

    to: Key
    kind: Annotated[Literal["open", "door", "stairs", "ladder", "path", "water"], Loose] = "open"
    label: str = ""
    """A word or two, such as `locked`."""
    secret: bool = False
    """Leaves it off the players' map."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"to": data} if isinstance(data, str) else data


class Zone(Part):
    at: Annotated[tuple[Square, ...], Field(min_length=2, max_length=2)] | None = None
    """Its top left square, as `[across, down]` from 0. Left out, it goes beside what it joins."""
    size: Annotated[tuple[Span, ...], Field(min_length=2, max_length=2)] = (1, 1)
    """In squares, as `[wide, tall]`."""
    kind: Annotated[Literal["room", "ground", "water", "cave"], Loose] = "room"
    cover: Annotated[Count, Field(le=9)] = 0
    """The Cover that it gives, in a game that has any."""
    text: Text = ""
    """What anyone can see."""
    notes: Text = ""
    """For the GM alone."""
    secret: bool = False
    """Leaves it, and the ways to it, off the players' map."""
    joins: Many[Join] = ()
    """Write each join on only one of its two zones."""


class Map(Part):
    text: Text = ""
    """A caption that players may read."""
    zones: Annotated[Many[Zone], Field(min_length=1, max_length=60)]
