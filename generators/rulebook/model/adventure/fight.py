"""A scene's fight: who is in it at each size of table, and what knowledge changes."""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from rulebook.model.adventure.parts import BySize, Key, Mistakes, Part, at_size
from rulebook.model.base import Model
from rulebook.model.fields import Count, ItemId, Many, Text
from rulebook.model.item import Item


class Foes(Model):
    """Some foes of one kind."""

    foe: ItemId
    count: BySize = Field(default_factory=lambda: {1: 1})
    """`2`, or by the number of players: `{2: 1, 4: 3}` is one from two up, and three from four."""
    zone: Key | None = None
    """Where they start, on the scene's map."""

    def item(self, game: Any) -> Item:
        found: Item = game.find(self.foe)
        return found

    def number(self, players: int) -> int:
        return at_size(self.count, players)


class Advantage(Part):
    """What the players can do in a fight, once they have learned it."""

    text: Text
    clues: Many[Key] = ()
    """The Clues that teach it. Any one is enough."""
    fewer: Count = 0
    """How many it keeps out of the fight, from the last entry under `foes`."""
    rounds: Annotated[Count, Field(le=30)] = 0
    """Added to the fight's limit."""


class Fight(Model):
    foes: Annotated[Many[Foes], Field(min_length=1)]
    text: Text = ""
    """How the foes behave, and when they give up."""
    optional: bool = False
    """It happens only if the players provoke it, so the GM need not be able to pay for it."""
    rounds: Annotated[Count, Field(ge=1, le=30)] | None = None
    """The fight is lost unless it is won within so many rounds."""
    advantages: Many[Advantage] = ()

    def numbers(self, players: int, known: Iterable[Advantage]) -> list[int]:
        """How many of each entry turn up, with these advantages."""
        *others, last = (each.number(players) for each in self.foes)
        return [*others, max(last - sum(each.fewer for each in known), 0)]

    def limit(self, known: Iterable[Advantage]) -> int | None:
        """The rounds in which to win it, with these advantages."""
        return self.rounds and self.rounds + sum(each.rounds for each in known)

    def mistakes(self, game: Any, sizes: range) -> Mistakes:
        if empty := [size for size in sizes if not any(each.number(size) for each in self.foes)]:
            cause = f"nobody is in this fight at a table of {empty[0]}"
            yield ("foes",), f"{cause}. Give a foe a 'count' for that many players."
