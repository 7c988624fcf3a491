"""Monsters and Keeper characters."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from rulebook.model.base import Location
from rulebook.model.fields import Count, Loose, Many, Ref
from rulebook.model.item import InLine, Item
from rulebook.model.words import DASHES, key_name

STATS = ("threat", "terror")


class Monster(Item):
    """A creature or a Keeper character. Its Moves include those that name it themselves."""

    kind = "monster"
    label = "Monster"
    in_line = {"moves": InLine("moves", {"type": "monster"})}

    type: Annotated[Literal["mythos", "human", "god"], Loose] = "mythos"
    """A beaten human dies, a Mythos creature may return, and a god cannot be fought."""
    threat: Count | None = None
    """The damage that it deals and endures. Only a god has none. `1-5` gives a range."""
    max_threat: Count | None = None
    """Makes Threat a range for the Keeper to choose from."""
    terror: Count | None = None
    """The Sanity that it costs."""
    max_terror: Count | None = None
    moves: Many[Annotated[str, Ref("move")]] = ()
    """Each is a Move's name, or a Move written out in full."""
    story: str = ""
    """The title of the tale that it comes from."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        """`threat: 1-5` gives both ends of a range."""
        for key, value in data.items() if isinstance(data, dict) else ():
            ends = re.fullmatch(r"([0-9]+) *- *([0-9]+)", str(value).translate(DASHES))
            if ends and key_name(key) in STATS:
                data = data | {key: ends[1], f"max_{key_name(key)}": ends[2]}
        return data

    def problems(self, game: Any) -> Iterator[tuple[Location, str]]:
        for stat in STATS:
            low, high = getattr(self, stat), getattr(self, f"max_{stat}")
            if low is None and self.type != "god":
                yield (), f"'{stat}' is missing. Only a monster with 'type: god' goes without."
            elif high is not None and high < (low or 0):
                yield (stat,), f"the range of '{stat}' must run upwards."
        if self.type == "god" and self.threat is not None:
            yield ("threat",), "a god cannot be fought. Remove 'threat', or change 'type'."
        for slug in self.moves:
            if (move := game.moves.get(slug)) and move.type != "monster":
                yield ("moves",), f"{move.name} is a {move.type} Move. Give it 'type: monster'."
            elif move and not move.secret and all(each.secret for each in game.owners_of(move)):
                yield ("moves",), f"{move.name} would give this away. Give it 'secret: true' too."
