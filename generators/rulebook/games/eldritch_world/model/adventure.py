"""An adventure in this game is one Chapter."""

from typing import Annotated

from pydantic import Field

from rulebook.games.eldritch_world.model.constants import Skill
from rulebook.model import adventure
from rulebook.model.adventure import fight, scene
from rulebook.model.base import Model
from rulebook.model.fields import Count, Many, Number, Ref, Text


class Foes(fight.Foes):
    """Some enemies of one kind. All those in a fight are one group."""

    foe: Annotated[str, Ref("monster")]


class Task(Model):
    """A way to win without wounding anything: each 7+ is a success, and anyone may try."""

    skill: Skill
    successes: Annotated[Count, Field(ge=1, le=20)] = 1


class Advantage(fight.Advantage):
    threat: Number = 0
    """Added to the group's Threat once it is paid for, so `-2` weakens it."""
    terror: Number = 0
    bonus: Number = 0
    """Added to Fight and Shoot rolls."""
    steady: Number = 0
    """Added to Keep It Together."""
    damage: Number = 0
    """Added to each hit."""
    pierces: bool = False
    """The enemy no longer `shrugs` anything off."""
    wins: Task | None = None


class Fight(fight.Fight):
    """A Conflict. The Keeper pays for it in Dread."""

    foes: Annotated[Many[Foes], Field(min_length=1)]
    shrugs: Count = 0
    """A house rule: the damage that the enemy ignores from each hit."""
    advantages: Many[Advantage] = ()


class Roll(scene.Roll):
    move: Annotated[str, Ref("move")]
    mixed: Text = ""
    """What a 7-9 brings, besides what the Move says."""
    miss: Text
    """What a 6- brings."""


class Shock(Model):
    """A sight that triggers Keep It Together."""

    text: Text
    sanity: Count | None = None
    """What a 6- costs, if it is not the Move's usual price."""
    miss: Text = ""
    """What else a 6- brings."""


class Scene(scene.Scene):
    problem: Text = ""
    """The opening problem, as a question to the Actors."""
    rolls: Many[Roll] = ()
    shocks: Many[Shock] = ()
    misses: Many[Text] = ()
    """What any other 6- may bring."""
    fight: Fight | None = None


class Adventure(adventure.Adventure):
    thwarting: Text
    """What counts as thwarting the horror."""
    scenes: Annotated[Many[Scene], Field(min_length=1, max_length=1000)]
    """Play starts with the first."""
