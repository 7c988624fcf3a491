"""The game's constants and fixed lists."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from rulebook.model.base import Model
from rulebook.model.fields import Count, Line, Number
from rulebook.model.words import slugify

SHORT_SKILLS = {"str": "strength", "agi": "agility"}


def _skill(written: Any) -> Any:
    return SHORT_SKILLS.get(slug := slugify(written), slug) if isinstance(written, str) else written


Skill = Annotated[Literal["strength", "agility", "wits", "will"], BeforeValidator(_skill)]


class SkillName(Model):
    id: Skill
    name: Line
    short: Line
    covers: Line


class Dice(Model):
    count: Count
    sides: Count


class Bands(Model):
    strong: Count
    """The lowest total that is a 10+."""
    mixed: Count
    """The lowest total that is a 7-9."""


class Play(Model):
    """Advice, not limits."""

    min_players: Count
    max_players: Count
    tokens: Count
    usual_acts: Count


class Creation(Model):
    skills: tuple[Number, ...]
    """The values to place, one on each Skill."""
    basic_moves: Count
    investigator_bonds: Count
    keeper_bonds: Count
    min_offered: Count
    """The fewest Drives, and Basic Moves, that a Profession offers."""
    max_offered: Count
    professions: tuple[Line, ...]
    """Every Profession that the game names, written or not."""
    drives: tuple[Line, ...]


class Track(Model):
    """Health or Sanity. Its maximum is the base plus these Skills."""

    base: Count
    skills: tuple[Skill, ...]


class Harm(Model):
    default_damage: Count
    """Stands in for Threat when there is no enemy."""
    default_terror: Count
    """Stands in for Terror when there is no enemy."""
    unarmed_damage: Count
    min_damage: Count
    infection_skill: Skill
    infection_penalty: Count


class Dread(Model):
    per_player: Count
    """The Keeper counts as a player."""
    per_clue: Count
    penalty_per_dread: Count
    max_penalty: Count
    per_extra_enemy: Count
    escalate_per_dread: Count
    escalate_leaves: Count
    """The Health or Sanity that Escalating must leave."""

    def for_conflict(self, members: Sequence[tuple[int, int]]) -> int:
        """The price of enemies, each given as its Threat and Terror."""
        return max(map(min, members)) + (len(members) - 1) * self.per_extra_enemy


class Enemies(Model):
    threat_per_extra: Count
    terror_per_extra: Count
    threat_per_defeat: Count
    """The Threat that a monster loses each time it is beaten."""
    usual_mythos_threat: Count
    """Mythos creatures mostly have this Threat or more."""


class Award(Model):
    """One line of the End of Act checklist."""

    id: Line
    text: Line
    points: Count
    per_bond: bool = False
    """Earned for each Bond that came up. Any other award is earned once an Act."""
    confirmed_by: str = ""
    """Empty for what the whole group earns."""


class Experience(Model):
    awards: tuple[Award, ...]
    recovery_cost: Count
    """The price of one point of Health or Sanity."""


class SkillStep(Model):
    to: Number
    cost: Count


class Advancement(Model):
    skill_steps: tuple[SkillStep, ...]
    skill_cap: Count
    skills_at_cap: Count
    basic_move: Count
    advanced_move: Count


class Rules(Model):
    """The game's constants."""

    dice: Dice
    bands: Bands
    play: Play
    skills: tuple[SkillName, ...]
    creation: Creation
    health: Track
    sanity: Track
    harm: Harm
    dread: Dread
    enemies: Enemies
    experience: Experience
    advancement: Advancement
