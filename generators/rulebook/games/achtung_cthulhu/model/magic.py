"""Casters and spells."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from rulebook.games.achtung_cthulhu.model.gear import WeaponEffects, stray_ratings
from rulebook.games.achtung_cthulhu.model.parts import (
    AttributeRef,
    Detailed,
    Dice,
    RangeRef,
    SkillRef,
    SkillTest,
    StressType,
    listed_or,
)
from rulebook.model.base import Location, Model
from rulebook.model.fields import Count, Many, Text
from rulebook.model.item import Item

if TYPE_CHECKING:
    from rulebook.games.achtung_cthulhu.model import AchtungCthulhu


class Caster(Item):
    kind = "caster"
    label = "Caster"

    power: Dice
    pushed_power: Dice | None = None
    """The most that Power can be pushed to for one roll, at a price in Threat."""
    prepares: SkillTest
    """The test that fills the mantle."""
    attribute: AttributeRef
    """Added to a spell's skill to cast it."""


class SpellSpend(Model):
    cost: Count = 1
    """In Momentum."""
    text: Text


class SpellStats(Detailed):
    skill: SkillRef
    difficulty: Count = 1
    cost: Dice
    """The Challenge Dice of mental stress that the caster takes."""
    cost_effects: WeaponEffects = ()
    stress: Dice = 0
    """The Challenge Dice that it inflicts."""
    stress_type: StressType = "physical"
    effects: WeaponEffects = ()
    range: RangeRef | None = None
    """How far it reaches."""
    defence: SkillTest | None = None
    """What the target rolls to resist, at the spell's difficulty."""
    rounds: Count = 0
    """Its duration in rounds, which Momentum can double."""
    duration: str = ""
    """Any other duration, such as `One scene`."""
    spends: Many[SpellSpend] = ()
    flawed: Text = ""
    """What its flawed version does."""

    spellings = {"defense": "defence", "damage": "stress"}


class Spell(SpellStats, Item):
    kind = "spell"
    label = "Spell"

    def problems(self, game: "AchtungCthulhu") -> Iterator[tuple[Location, str]]:
        yield from stray_ratings(self.effects, game, "effects")
        yield from stray_ratings(self.cost_effects, game, "cost_effects")


AnySpell = Annotated[str | SpellStats, listed_or(SpellStats, "spell")]
