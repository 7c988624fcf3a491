"""What an agent is made of."""

from typing import Annotated, Literal

from pydantic import Field

from rulebook.games.achtung_cthulhu.model.parts import AttributeRef, Detailed, Ratings, SkillRef
from rulebook.model.base import Model
from rulebook.model.fields import Count, Loose, Many, Number, Phrase, Ref
from rulebook.model.item import Item


class Attribute(Item):
    kind = "attribute"
    label = "Attribute"
    sealed = "every agent and foe has a rating for each attribute"


class Skill(Item):
    kind = "skill"
    label = "Skill"


class Focus(Item):
    """A suggestion: an agent may have any focus."""

    kind = "focus"
    label = "Focus"

    skill: SkillRef


class Origin(Item):
    """An Archetype, Background or Characteristic."""

    bonuses: Ratings = Field(default_factory=dict)
    """Such as `{agility: 2, stealth: 1}`. The builder offers to add them to an agent's ratings."""


class Archetype(Origin):
    kind = "archetype"
    label = "Archetype"


class Background(Origin):
    kind = "background"
    label = "Background"


class Characteristic(Origin):
    kind = "characteristic"
    label = "Characteristic"


class Bonuses(Model):
    """Added to an agent's derived and starting values, all the time."""

    max_stress: Number = 0
    armour: Number = 0
    courage: Number = 0
    power: Number = 0
    ammo: Number = 0
    fortune: Number = 0

    spellings = {"armor": "armour", "stress": "max_stress"}


class Edge(Model):
    """What a talent does for a test, when its text applies."""

    attribute: AttributeRef | None = None
    skill: SkillRef | None = None
    dice: Count = 0
    """Free d20s. They count towards the limit on extra dice."""
    rerolls: Count = 0
    bonus_momentum: Count = 0
    difficulty: Number = 0
    """Such as -1."""
    aimed: bool = False
    """Whether it needs an attack that was Aimed."""


class TalentStats(Detailed):
    requires: Phrase = ""
    """What an agent needs first, such as `Vehicles 3`. It is shown, and the table judges it."""
    bonuses: Bonuses | None = None
    test: Edge | None = None
    uses: Count | None = None
    """How often it can be used in each `per`. Left out, there is no limit."""
    per: Annotated[Literal["round", "scene", "mission"], Loose] = "scene"

    spellings = dict.fromkeys(("requirements", "prerequisite", "prerequisites"), "requires")


class Talent(TalentStats, Item):
    kind = "talent"
    label = "Talent"

    @property
    def changes(self) -> tuple[str, ...]:
        """The figures that it alters, on the sheet or in a test."""
        figures = [*(self.bonuses or ()), *(self.test or ())]
        return tuple(key.replace("_", " ") for key, by in figures if type(by) is int and by)


class Build(Item):
    """A way to make an agent by sharing out fixed ratings."""

    kind = "build"
    label = "Build"

    attributes: Many[Count]
    """One rating for each attribute, in any order."""
    skills: Many[Count]
    """Ratings to share among the skills. The rest are 0."""
    focuses: Count = 0
    truths: Count = 0
    talents: Count = 0
    weapons: Count = 0
    free_weapons: Many[Annotated[str, Ref("weapon")]] = ()
    """Everyone has these, on top of the weapons that they choose."""
    spells: Count = 0
    """How many spells a caster knows, in place of one weapon."""
