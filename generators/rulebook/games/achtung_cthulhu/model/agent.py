"""An agent's character file."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rulebook.games.achtung_cthulhu.model.gear import AnyArmour, AnyWeapon
from rulebook.games.achtung_cthulhu.model.magic import AnySpell
from rulebook.games.achtung_cthulhu.model.parts import (
    ByAttribute,
    BySkill,
    Dice,
    Named,
    StressType,
    listed_or,
)
from rulebook.games.achtung_cthulhu.model.traits import TalentStats
from rulebook.model.base import Model
from rulebook.model.character import Character, Ready
from rulebook.model.fields import Count, Line, Loose, Many, Number, Ref

Condition = Annotated[Literal["active", "defeated", "dying", "unconscious", "dead"], Loose]


class Injury(Model):
    """It may be written as just its type."""

    type: StressType = "physical"
    name: str = ""
    treated: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"type": data} if isinstance(data, str) else data


class Overrides(Model):
    """Figures to use in place of those that the rules give."""

    max_stress: Count | None = None
    """Before Fatigue."""
    armour: Count | None = None
    courage: Count | None = None
    power: Count | None = None
    ammo: Count | None = None
    """At the start of a mission."""
    fortune: Count | None = None
    """At the start of a mission."""

    spellings = {"armor": "armour"}


class Ongoing(Model):
    """Weapon effects that outlast the hit."""

    stunned: bool = False
    snare_difficulty: Count = 0
    """Of the test to break free, or 0 when not snared."""
    snare_type: StressType = "physical"
    persistent_dice: Dice = 0
    persistent_rounds: Count = 0
    persistent_type: StressType = "physical"


class Added(Model):
    """The bonuses of an Archetype, Background or Characteristic, as they were added."""

    name: Line
    ratings: dict[Annotated[str, Loose], Number] = Field(default_factory=dict)


class Experience(Model):
    """One line of the ledger. It may be written as just its amount."""

    amount: Number
    """Gained, or spent if it is negative."""
    note: str = ""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"amount": data} if isinstance(data, str) else data


class Agent(Character):
    """A weapon, talent, spell or armour is the name of one in the book, or written out in full."""

    build: Annotated[str, Ref("build")] | None = None
    """What the builder checks the agent against. Left out, the book's first build."""
    free_entry: bool = False
    """Whether the agent was made some other way, and is checked against no build."""
    archetype: Annotated[str | Named, listed_or(Named, "archetype")] | None = None
    """One in the book, or `{name: ...}` for your own."""
    background: str = ""
    characteristic: str = ""
    nationality: str = ""
    languages: Many[Line] = ()
    personality: str = ""
    appearance: str = ""
    attributes: ByAttribute = Field(default_factory=dict)
    skills: BySkill[Count] = Field(default_factory=dict)
    """A skill that is left out is 0."""
    bonuses: Many[Added] = ()
    """What `attributes` and `skills` already include, so that none is added twice."""
    focuses: BySkill[Many[Line]] = Field(default_factory=dict)
    truths: Many[Line] = ()
    scars: Many[Line] = ()
    contacts: Many[Line] = ()
    talents: Many[Annotated[str | TalentStats, listed_or(TalentStats, "talent")]] = ()
    weapons: Many[AnyWeapon] = ()
    armour: Many[AnyArmour] = ()
    """Only the best piece counts."""
    gear: Many[Line] = ()
    caster: Annotated[str, Ref("caster")] | None = None
    spells: Many[AnySpell] = ()
    """Every spell known."""
    mantle: Many[Line] = ()
    """The names or ids of the known spells that are bound now."""
    overrides: Overrides = Field(default_factory=Overrides)
    experience: Many[Experience] = ()
    """A plain ledger, oldest first. No rule reads it."""

    stress: Count = 0
    fatigue: Count = 0
    injuries: Many[Injury] = ()
    condition: Condition = "active"
    """`unconscious` is defeat by Fatigue."""
    dying_turns: Count = 0
    """The dying rolls survived so far."""
    avoided_defeat: bool = False
    """Back up after a defeat, by Fortune or treatment, until the next blow."""
    fortune: Count | None = None
    """Left out, the starting Fortune."""
    fortune_spent: Count = 0
    """In this round of combat, or else in this scene."""
    extra_action_used: bool = False
    """Whether Fortune has bought an Additional Major Action in this scene."""
    in_combat: bool = False
    ammo: Count | None = None
    """Left out, the starting Ammo."""
    cover: Count = 0
    morale: Count = 0
    morale_dice: Count = 0
    """Morale bought with Confidence, rolled against each hit."""
    counterspelled: bool = False
    """Whether a Counterspell bars casting on the next turn."""
    ongoing: Ongoing = Field(default_factory=Ongoing)
    talent_uses: dict[Line, Count] = Field(default_factory=dict)
    """Uses spent, by a talent's id, or by its name if it is written out."""

    spellings = {
        "armor": "armour",
        "language": "languages",
        "equipment": "gear",
        "xp": "experience",
    }


class ReadyAgent(Ready):
    character: Agent
