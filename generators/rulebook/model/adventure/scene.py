"""Scenes, and the Clues and exits that lead from one to another."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from rulebook.model.adventure.fight import Fight
from rulebook.model.adventure.parts import Key, Part
from rulebook.model.base import Location, Model
from rulebook.model.fields import Count, Line, Many, Text


class Roll(Part):
    """A roll that the scene is likely to call for. Its name says what is being tried."""

    text: Text = ""
    """When to call for it."""
    success: Text = ""


class Clue(Part):
    text: Text
    """What the players learn, in words that they may read."""
    found: Text = ""
    """For the GM: where it is, and how they come by it."""
    roll: Key | None = None
    """One of this scene's rolls, without which it is not found."""
    given: bool = False
    """The players get it whatever they do in this scene."""
    handout: Key | None = None
    leads_to: Many[Key] = ()
    """The scenes that it points to."""


class Exit(Model):
    """A way on that needs no Clue. It may be written as just the scene."""

    leads_to: Many[Key]
    text: Text = ""
    """When or how it is taken."""
    roll: Key | None = None
    """One of this scene's rolls, without which it is closed."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"leads_to": data} if isinstance(data, str) else data


class Spend(Part):
    """Something for the GM to buy."""

    cost: Count
    text: Text = ""
    required: bool = False
    """The scene does not work without it, so the GM must be sure of the price."""


class Scene(Part):
    summary: Text = ""
    """One line, for the overview."""
    finale: bool = False
    time: str = ""
    place: str = ""
    read_aloud: Text = ""
    notes: Text = ""
    """For the GM."""
    teaches: Many[Text] = ()
    """Each rule that first matters here, in a sentence with a `[[link]]`."""
    people: Many[Key] = ()
    map: Key | None = None
    handouts: Many[Key] = ()
    """Any besides those of its Clues."""
    rolls: Many[Roll] = ()
    clues: Many[Clue] = ()
    if_they: dict[Line, Text] = Field(default_factory=dict)
    """What to do when players surprise you, as in `split up: …`."""
    fight: Fight | None = None
    spends: Many[Spend] = ()
    exits: Many[Exit] = ()
    endings: Many[Key] = ()
    """The endings that can come here. A finale that leads nowhere need not list them."""

    @property
    def ways(self) -> list[Clue | Exit]:
        return [*self.clues, *self.exits]

    @property
    def leads_to(self) -> list[str]:
        """Every scene that can come next."""
        return list(dict.fromkeys(key for way in self.ways for key in way.leads_to))

    def price(self, game: Any, players: int) -> int:
        """What the GM must be able to pay."""
        return sum(spend.cost for spend in self.spends if spend.required)

    def zones_named(self) -> Iterator[tuple[Location, str | None]]:
        for number, each in enumerate(self.fight.foes if self.fight else ()):
            yield ("fight", "foes", number, "zone"), each.zone
