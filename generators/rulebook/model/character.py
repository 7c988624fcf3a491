"""What every game's character file has in common."""

from typing import Annotated

from pydantic import AfterValidator, Field

from rulebook.model.base import Model
from rulebook.model.fields import Count, Line, Loose, Many
from rulebook.model.item import Item

FORMAT = 1


def _readable(version: int) -> int:
    if version > FORMAT:
        raise ValueError(
            f"format {version} is newer than this version reads ({FORMAT}). Update it."
        )
    return version


Format = Annotated[Count, Field(ge=1), AfterValidator(_readable)]


class Character(Model):
    """Whatever is left out takes its starting value, so a half-built character is valid."""

    format: Format
    game: Annotated[str, Loose]
    name: str = ""
    concept: str = ""
    """Who this is, in a sentence or two."""
    packs: Many[Line] = ()
    """The packs that this character uses. If one is missing, its parts are kept as written."""
    notes: str = ""


class Ready(Item):
    """A ready character: a character file in a pack's `characters` folder."""

    kind = "character"
    label = "Ready character"

    character: Character
