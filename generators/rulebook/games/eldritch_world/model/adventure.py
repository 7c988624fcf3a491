"""An adventure in this game is one Chapter."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from rulebook.games.eldritch_world.model.constants import Skill
from rulebook.games.eldritch_world.model.monster import Monster
from rulebook.model import adventure
from rulebook.model.adventure import fight, scene
from rulebook.model.adventure.funds import Funds
from rulebook.model.adventure.parts import BySize, Mistakes, at_size
from rulebook.model.base import Model
from rulebook.model.fields import Count, Many, Number, Ref, Text

if TYPE_CHECKING:
    from rulebook.games.eldritch_world.model import EldritchWorld


class Foes(fight.Foes):
    """Some enemies of one kind. All those in a fight are one group."""

    foe: Annotated[str, Ref("monster")]

    def item(self, game: "EldritchWorld") -> Monster:
        return game.monsters[self.foe]


class Task(Model):
    """A way to win without wounding anything: each 7+ is a success, and anyone may try."""

    skill: Skill
    successes: BySize = Field(default_factory=lambda: {1: 1})
    """`3`, or by the number of players, as a count of foes is."""

    def needed(self, players: int) -> int:
        return at_size(self.successes, players) or 1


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
    endures: BySize | None = None
    """A house rule: the wounds that beat the enemy, in place of its Threat."""
    advantages: Many[Advantage] = ()

    def wounds(self, threat: int, players: int) -> int:
        """What beats an enemy of this Threat."""
        return at_size(self.endures or {}, players) or threat

    def price(self, game: "EldritchWorld", players: int) -> int:
        members = [
            (monster.threat or 0, monster.terror or 0)
            for each in self.foes
            if (monster := game.monsters.get(each.foe))
            for _ in range(each.number(players))
        ]
        return game.rules.dread.for_conflict(members) if members else 0

    def mistakes(self, game: "EldritchWorld", sizes: range) -> Mistakes:
        yield from super().mistakes(game, sizes)
        for number, each in enumerate(self.foes):
            if (monster := game.monsters.get(each.foe)) and monster.type == "god":
                yield ("foes", number, "foe"), f"{monster.name} is a god, and cannot be fought."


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

    def price(self, game: "EldritchWorld", players: int) -> int:
        enemies = self.fight.price(game, players) if self.fight and not self.fight.optional else 0
        return super().price(game, players) + enemies


class Adventure(adventure.Adventure):
    thwarting: Text
    """What counts as thwarting the horror."""
    scenes: Annotated[Many[Scene], Field(min_length=1, max_length=1000)]
    """Play starts with the first."""

    def funds(self, game: "EldritchWorld", players: int) -> Funds:
        dread, prices = game.rules.dread, [each.price(game, players) for each in self.scenes]
        with_keeper = players + 1
        return Funds("Dread", dread.per_player * with_keeper, prices, per_clue=dread.per_clue)
