"""An Investigator's file: who they are, and how the evening has treated them."""

from typing import Annotated, Any

from pydantic import Field, ValidationInfo, field_validator

from rulebook.games.eldritch_world.model.constants import SHORT_SKILLS
from rulebook.games.eldritch_world.model.move import MoveRef
from rulebook.model.base import Model, scope_of
from rulebook.model.character import Character, Ready
from rulebook.model.fields import Count, Line, Many, NoRepeats, Number, Ref


class Skills(Model):
    """A Skill that is not yet placed counts as 0."""

    spellings = SHORT_SKILLS

    strength: Number | None = None
    agility: Number | None = None
    wits: Number | None = None
    will: Number | None = None


class Carried(Model):
    """A weapon in hand. Its name will do."""

    spellings = {"name": "weapon"}

    weapon: Annotated[str, Ref("weapon")]
    ammo: Count | None = None
    """What is loaded. Left out, it is full."""
    spares: Count | None = None
    """Left out, it is what the starting gear gives."""
    damage: Count | None = None
    """What the Keeper has judged this one to do. Left out, it is that of its kind."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"weapon": data} if isinstance(data, str) else data


class Foe(Model):
    """What an Investigator is up against, as the Keeper has announced it."""

    monster: Annotated[str, Ref("monster")] | None = None
    """Left out, it is not in the bestiary."""
    threat: Count | None = None
    terror: Count | None = None


def _game(info: ValidationInfo) -> Any:
    scope = scope_of(info)
    return scope and scope.game


class Investigator(Character):
    """Whatever is left out takes its starting value, so a half-built Investigator is valid."""

    spellings = {"xp": "experience"}

    profession: Annotated[str, Ref("profession")] | None = None
    drive: Annotated[str, Ref("drive")] | None = None
    skills: Skills = Skills.model_construct()
    moves: Many[MoveRef] = ()
    """Basic and Advanced Moves. The General ones, and any that a Profession gives, are implied."""
    bonds: Many[Line] = ()
    gear: Many[Line] = ()
    """Carried as well as the Profession's fixed gear."""
    gear_choice: str = ""
    """The name of the one piece chosen from the Profession's list."""
    lost_gear: Many[Line] = ()
    """The names of starting gear, weapons too, that is no longer carried."""
    weapons: Many[Carried] = ()
    """Weapons gained in play, and the state of starting ones."""
    health: Count | None = None
    """Current Health. Left out, it is at its maximum."""
    sanity: Count | None = None
    """Current Sanity. Left out, it is at its maximum."""
    experience: Count = 0
    """Unspent Experience."""
    supplies: Count | None = None
    """Uses of medical supplies. Left out, it is what the starting gear gives."""
    infected: bool = False
    healing_due: Count = 0
    """Health that arrives when the next Scene opens."""
    used: Annotated[dict[MoveRef, Count], NoRepeats] = Field(default_factory=dict)
    """Uses spent of each limited Move, in its current Scene, Conflict, Act or Chapter."""
    foe: Foe | None = None
    """The enemy in the current Conflict."""
    chapter: Count = 1
    act: Count = 1
    awarded: dict[str, Count] = Field(default_factory=dict)
    """How often each End of Act award has been paid in this Act, so that none is paid twice."""

    @field_validator("skills")
    @classmethod
    def _within_caps(cls, skills: Skills, info: ValidationInfo) -> Skills:
        if game := _game(info):
            cap, allowed = game.rules.advancement.skill_cap, game.rules.advancement.skills_at_cap
            placed = {name.title(): value for name, value in skills if value is not None}
            if over := [name for name, value in placed.items() if value > cap]:
                raise ValueError(f"no Skill may be above {cap}. Lower {' and '.join(over)}.")
            if len(top := [name for name, value in placed.items() if value == cap]) > allowed:
                most = "one Skill" if allowed == 1 else f"{allowed} Skills"
                raise ValueError(f"only {most} may be {cap}, but {' and '.join(top)} are.")
        return skills

    @field_validator("moves")
    @classmethod
    def _prerequisites_met(cls, slugs: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        moves = game.moves if (game := _game(info)) else {}
        own = game and game.professions.get(info.data.get("profession"))
        unmet = [
            f"{moves[slug].name} needs {moves[needed].name}."
            for slug in slugs
            if slug in moves
            for needed in moves[slug].requires
            if needed in moves and needed not in (*slugs, *(own.gives if own else ()))
        ]
        if unmet:
            raise ValueError(f"{' '.join(unmet)} Add what is needed to 'moves'.")
        return slugs


class ReadyInvestigator(Ready):
    label = "Ready Investigator"

    character: Investigator
