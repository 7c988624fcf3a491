"""An adventure in this game is one mission."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from rulebook.games.achtung_cthulhu.model.foe import Foe
from rulebook.games.achtung_cthulhu.model.gear import WeaponEffects, stray_ratings
from rulebook.games.achtung_cthulhu.model.parts import Dice, SkillTest, StressType
from rulebook.model import adventure
from rulebook.model.adventure import fight, scene
from rulebook.model.adventure.funds import Funds
from rulebook.model.adventure.map import Map
from rulebook.model.adventure.parts import BySize, Key, Mistakes, Part, at_size, by_id, under
from rulebook.model.base import Location, Model
from rulebook.model.fields import Count, Line, Many, Number, Ref, Text

if TYPE_CHECKING:
    from rulebook.games.achtung_cthulhu.model import AchtungCthulhu


class Foes(fight.Foes):
    foe: Annotated[str, Ref("foe")]
    arrives: Annotated[Count, Field(ge=1, le=30)] | None = None
    """The round in which they come, as reinforcements that cost Threat. Left out, they are here."""
    leader: bool = False
    """The fight is won when it falls."""
    turns: BySize | None = None
    """A house rule: the turns that each takes in a round. Left out, one."""
    stress: BySize | None = None
    """In place of the stress track on its card."""
    injuries: BySize | None = None
    """In place of the injuries on its card."""

    def item(self, game: "AchtungCthulhu") -> Foe:
        return game.foes[self.foe]

    def figure(self, game: "AchtungCthulhu", name: str, players: int) -> int:
        """Its `turns`, `stress` or `injuries` at a table of this size."""
        foe = self.item(game)
        injuries = foe.injuries or game.rules.injuries.defeat
        usual = {"turns": 1, "stress": foe.stress, "injuries": injuries}
        return at_size(getattr(self, name) or {}, players) or usual[name]


class Task(Model):
    """A house rule: a way to win by passing so many tests, each a major action."""

    test: SkillTest
    difficulty: Count
    successes: BySize = Field(default_factory=lambda: {1: 1})
    """`3`, or by the number of players, as a count of foes is."""

    def needed(self, players: int) -> int:
        return at_size(self.successes, players) or 1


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
    turns: Number = 0
    """Added to its turns in a round, which never fall below one."""
    morale: Count = 0
    """Resistance that the agents gain against mental stress."""
    wins: Task | None = None


class Fight(fight.Fight):
    foes: Annotated[Many[Foes], Field(min_length=1)]
    advantages: Many[Advantage] = ()

    def price(self, game: "AchtungCthulhu", players: int) -> int:
        """Of its reinforcements."""
        return sum(
            game.tiers[foe.tier].threat * each.number(players)
            for each in self.foes
            if each.arrives and (foe := game.foes.get(each.foe)) and foe.tier in game.tiers
        )

    def mistakes(self, game: "AchtungCthulhu", sizes: range) -> Mistakes:
        yield from super().mistakes(game, sizes)
        for number, each in enumerate(self.advantages):
            if each.foe and all(each.foe != foes.foe for foes in self.foes):
                yield ("advantages", number, "foe"), f"'{each.foe}' is not in this fight."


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

    def price(self, game: "AchtungCthulhu", players: int) -> int:
        foes = self.fight.price(game, players) if self.fight and not self.fight.optional else 0
        return super().price(game, players) + foes

    def zones_named(self) -> Iterator[tuple[Location, str | None]]:
        yield from super().zones_named()
        yield from ((("zones", number), key) for number, key in enumerate(self.zones))
        yield ("start",), self.start
        for number, hazard in enumerate(self.hazards):
            yield ("hazards", number, "zone"), hazard.zone

    def mistakes(self, game: "AchtungCthulhu", drawn: Map | None) -> Mistakes:
        for number, hazard in enumerate(self.hazards):
            yield from stray_ratings(hazard.effects, game, "hazards", number, "effects")
        left_out = {zone.id for zone in drawn.zones if self.zones} - {*self.zones} if drawn else ()
        for place, key in self.zones_named():
            if key in left_out:
                yield place, f"'{key}' is not in play here. Add it to this scene's 'zones'."


class Adventure(adventure.Adventure):
    objective: Text
    deadline: Text
    scenes: Annotated[Many[Scene], Field(min_length=1, max_length=1000)]
    """Play starts with the first."""

    def funds(self, game: "AchtungCthulhu", players: int) -> Funds:
        prices = [each.price(game, players) for each in self.scenes]
        gains = [each.threat for each in self.scenes]
        return Funds("Threat", game.rules.threat.per_player * players, prices, gains)

    def problems(self, game: "AchtungCthulhu") -> Mistakes:
        yield from super().problems(game)
        maps = by_id(self.maps)
        for at, each in enumerate(self.scenes):
            yield from under(each.mistakes(game, maps.get(each.map or "")), "scenes", at)
