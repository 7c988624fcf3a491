"""Professions, with their Drives, weapons and gear."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from rulebook.games.eldritch_world.model.effects import Quoting
from rulebook.model.base import Location, scope_of
from rulebook.model.fields import Count, Line, Many, Ref, Text
from rulebook.model.item import InLine, Item

BLANK = "___"


class Drive(Item):
    """Its text says why the Investigator is tangled in the Mythos."""

    kind = "drive"
    label = "Drive"
    spellings = {"professions": "profession"}

    experience: Text = ""
    """What earns its Experience, as a sentence."""
    profession: Many[Annotated[str, Ref("profession")]] = ()
    """The Professions to add it to. A Profession may list the Drive instead."""


class Weapon(Item):
    kind = "weapon"
    label = "Weapon"

    damage: Count
    ammo: Count = 0
    """What it holds when full. A weapon with Ammo is ranged; one without is a hand weapon."""
    tags: Many[Line] = ()
    """What matters about it in the story, such as 'loud' or 'easy to hide'."""

    @property
    def is_ranged(self) -> bool:
        return self.ammo > 0


class Gear(Quoting):
    """One thing that a Profession carries. A name will do, and a weapon's name gives the weapon."""

    name: Line
    weapon: Annotated[str, Ref("weapon")] | None = Field(default=None, validate_default=True)
    spares: Count = 0
    """Spare Ammo: for this weapon, or else for the first ranged weapon carried."""
    supplies: Count = 0
    """Uses of medical supplies."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict) and "weapon" in data and "name" not in map(str.lower, data):
            return {"name": data["weapon"], **data}
        return {"name": data} if isinstance(data, str) else data

    @field_validator("weapon")
    @classmethod
    def _weapon_of_that_name(cls, weapon: str | None, info: ValidationInfo) -> str | None:
        if weapon is None and (scope := scope_of(info)):
            return scope.catalogue.known("weapon", info.data.get("name", ""))
        return weapon


class Profession(Item):
    """Its Drives and Moves include those that name it themselves."""

    kind = "profession"
    label = "Profession"
    spellings = dict.fromkeys(("grants", "granted", "starting_moves", "free_moves"), "gives")
    in_line = {
        "drives": InLine("drives", {}),
        **dict.fromkeys(("moves", "gives"), InLine("moves", {"type": "basic"})),
    }

    tagline: Text = ""
    """One line, for comparing Professions at a glance."""
    drives: Many[Annotated[str, Ref("drive")]] = ()
    moves: Many[Annotated[str, Ref("move")]] = ()
    """Its Basic and Advanced Moves."""
    gives: Many[Annotated[str, Ref("move")]] = ()
    """Moves that every one of them has from the start, as well as those that they choose."""
    bonds: Many[Annotated[Line, AfterValidator(lambda text: re.sub("_{2,}", BLANK, text))]] = ()
    """Prompts, each with `___` where a name goes."""
    gear: Many[Gear] = ()
    """What every one of them carries."""
    gear_choices: Many[Gear] = ()
    """They also take one of these."""

    def model_post_init(self, context: Any, /) -> None:
        self.__dict__["moves"] = tuple(dict.fromkeys([*self.gives, *self.moves]))

    def problems(self, game: Any) -> Iterator[tuple[Location, str]]:
        for slug in self.moves:
            move = game.moves.get(slug)
            if move and move.type not in ("basic", "advanced"):
                advice = "Give it 'type: basic' or 'type: advanced'."
                yield (
                    ("gives" if slug in self.gives else "moves",),
                    f"{self.name} cannot offer the {move.type} Move {move.name}. {advice}",
                )
