"""The GM's characters and creatures."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from rulebook.games.achtung_cthulhu.model.gear import AnyWeapon, WeaponStats
from rulebook.games.achtung_cthulhu.model.magic import AnySpell
from rulebook.games.achtung_cthulhu.model.parts import ByAttribute, BySkill, Named
from rulebook.model.base import Location
from rulebook.model.fields import Count, Line, Many, Ref
from rulebook.model.item import Item

if TYPE_CHECKING:
    from rulebook.games.achtung_cthulhu.model import AchtungCthulhu


class Tier(Item):
    kind = "tier"
    label = "Tier of foe"

    threat: Count
    """The price of one as a reinforcement."""


class Foe(Item):
    kind = "foe"
    label = "Foe"

    tier: Annotated[str, Ref("tier")] = "trooper"
    """`trooper`, `lieutenant` or `nemesis`."""
    faction: str = ""
    truths: Many[Line] = ()
    attributes: ByAttribute
    """A rating for every attribute, as in `{agility: 8, brawn: 10, …}`."""
    skills: BySkill[Count] = Field(default_factory=dict)
    """A skill that is left out is 0."""
    focuses: BySkill[Many[Line]] = Field(default_factory=dict)
    """Such as `{fighting: [Claws]}`."""
    stress: Annotated[Count, Field(ge=1)]
    """The size of its stress track."""
    injuries: Annotated[Count, Field(ge=1)] | None = None
    """How many injuries defeat it. Left out, as many as defeat an agent."""
    armour: Count = 0
    courage: Count = 0
    weapons: Many[AnyWeapon] = ()
    """Each is a weapon's name, or a weapon written out in full."""
    caster: Annotated[str, Ref("caster")] | None = None
    spells: Many[AnySpell] = ()
    specials: Many[Named] = ()
    """Its own rules, each with a name and a text."""

    spellings = {"armor": "armour", "attacks": "weapons", "max_stress": "stress"}

    def problems(self, game: "AchtungCthulhu") -> Iterator[tuple[Location, str]]:
        if missing := [slug for slug in game.attributes if slug not in self.attributes]:
            yield ("attributes",), f"give this foe a rating for {', '.join(missing)}."
        if self.spells and not self.caster:
            yield ("spells",), f"a foe with spells needs a 'caster': {', '.join(game.casters)}."
        yield from _weapon_mistakes(self.weapons, game)


class Vehicle(Item):
    """It can stand on the GM's desk, and take stress there."""

    kind = "vehicle"
    label = "Vehicle"

    stress: Annotated[Count, Field(ge=1)]
    """The size of its stress track."""
    injuries: Annotated[Count, Field(ge=1)] | None = None
    """How many injuries put it out of action. Left out, as many as defeat an agent."""
    armour: Count = 0
    weapons: Many[AnyWeapon] = ()
    """Each is a weapon's name, or a weapon written out in full."""

    spellings = Foe.spellings

    def problems(self, game: "AchtungCthulhu") -> Iterator[tuple[Location, str]]:
        return _weapon_mistakes(self.weapons, game)


def _weapon_mistakes(
    weapons: tuple[str | WeaponStats, ...], game: "AchtungCthulhu"
) -> Iterator[tuple[Location, str]]:
    for number, weapon in enumerate(weapons):
        if not isinstance(weapon, str):
            yield from weapon.mistakes(game, "weapons", number)
