"""An adventure in this game is one mission."""

from typing import Annotated

from pydantic import Field

from rulebook.games.achtung_cthulhu.model.gear import WeaponEffects
from rulebook.games.achtung_cthulhu.model.parts import Dice, SkillTest, StressType
from rulebook.model import adventure
from rulebook.model.adventure import fight, scene
from rulebook.model.adventure.parts import Key, Part
from rulebook.model.base import Model
from rulebook.model.fields import Count, Line, Many, Number, Ref, Text


class Foes(fight.Foes):
    foe: Annotated[str, Ref("foe")]
    arrives: Annotated[Count, Field(ge=1, le=30)] | None = None
    """The round in which they come, as reinforcements that cost Threat. Left out, they are here."""


class Task(Model):
    """A house rule: a way to win by passing so many tests, each a major action."""

    test: SkillTest
    difficulty: Count
    successes: Annotated[Count, Field(ge=1, le=20)] = 1


class Advantage(fight.Advantage):
    foe: Annotated[str, Ref("foe")] | None = None
    """The foe that it works on. Left out, it works on all."""
    armour: Number = 0
    """Added to the foe's, so `-2` weakens it."""
    courage: Number = 0
    difficulty: Number = 0
    """Added to the agents' attacks on it, so `-1` helps."""
    dice: Number = 0
    """Challenge Dice added to the agents' hits on it."""
    morale: Count = 0
    """Resistance that the agents gain against mental stress."""
    wins: Task | None = None


class Fight(fight.Fight):
    foes: Annotated[Many[Foes], Field(min_length=1)]
    advantages: Many[Advantage] = ()


class Roll(scene.Roll):
    """A skill test that the scene is likely to call for. Its name says what is being tried."""

    test: SkillTest
    difficulty: Count
    at_cost: Text = ""
    """The price of success at cost."""
    failure: Text = ""


class Hazard(Part):
    text: Text = ""
    stress: Dice
    type: StressType = "physical"
    effects: WeaponEffects = ()
    zone: Key | None = None


class Scene(scene.Scene):
    truths: Many[Line] = ()
    threat: Count = 0
    """What the GM gains as it opens, as for a perilous scene."""
    zones: Many[Key] = ()
    """The zones of its map that are in play. Left out, all are."""
    start: Key | None = None
    """The zone in which the agents start."""
    rolls: Many[Roll] = ()
    hazards: Many[Hazard] = ()
    fight: Fight | None = None


class Adventure(adventure.Adventure):
    objective: Text
    deadline: Text
    scenes: Annotated[Many[Scene], Field(min_length=1, max_length=1000)]
    """Play starts with the first."""
