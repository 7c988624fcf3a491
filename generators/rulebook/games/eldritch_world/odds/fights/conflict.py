"""Playing one Conflict. A round gives each Actor one chance to act."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from rulebook.games.eldritch_world.model.constants import Rules
from rulebook.games.eldritch_world.model.move import MISS, MIXED, STRONG, BandName
from rulebook.games.eldritch_world.odds.bands import ways
from rulebook.games.eldritch_world.odds.fights.actors import Actor, Attempt, Gun
from rulebook.games.eldritch_world.rules import ammo, harm
from rulebook.rules.simulation import Chance, Draw, Ending, Play, volunteers

WAIVED = 0.5
"""The game asks the Keeper to Build Dread on a 6- about as often as not."""


@dataclass(frozen=True)
class Conflict:
    rules: Rules
    ready: tuple[Actor, ...]
    horror: bool
    """Whether it calls for Keep It Together."""
    damage: int
    endures: int
    shrugs: int
    extra: int
    """Added to each hit."""
    successes: int
    """How many win it without wounds, or 0 if there is no such way."""
    rounds: int

    def start(self) -> Play:
        return partial(_play, self, cache(lambda modifier: Draw.of(ways(self.rules, modifier))))

    def wounds(self, attempt: Attempt, band: BandName = STRONG) -> int:
        if band == MISS:
            return 0
        return max(attempt.results[band].deal + self.extra - self.shrugs, 0)


class _Investigator:
    def __init__(
        self, fight: Conflict, actor: Actor, bands: Callable[[int], Draw[BandName]], chance: Chance
    ) -> None:
        self.fight, self.actor, self.bands, self.chance = fight, actor, bands, chance
        self.health, self.sanity = actor.health, actor.sanity
        self.blow = fight.wounds(actor.blow)
        self.guns = [gun for gun in actor.guns if fight.wounds(gun.shot) >= max(self.blow, 1)]
        self.loads = {id(gun): ammo.Load(gun.ammo, gun.spares) for gun in self.guns}
        self.cornered = False

    @property
    def fate(self) -> str:
        return harm.fate(self.health, self.sanity)

    def roll(self, modifier: int) -> BandName:
        """A 6- that the Keeper does not waive costs the enemy's Threat, whatever the Move."""
        band = self.bands(modifier).at(self.chance())
        if band == MISS and self.chance() >= WAIVED:
            self.health = harm.lose(self.health, self.fight.damage)
        return band

    def keeps_it_together(self) -> bool:
        """One who flees or freezes loses a round. This 6- is never waived."""
        nerve = self.actor.nerve
        band = self.bands(nerve.modifier).at(self.chance())
        self.sanity = harm.lose(self.sanity, nerve.results[band].lose_sanity)
        if nerve.results[band].leads_to:
            self.roll(self.actor.flee)
        return band == STRONG

    def attack(self) -> int:
        """The wounds dealt. Someone who has no way to hurt the enemy keeps out of its way."""
        if self.guns and not self.cornered:
            return self._shoot(self.guns[0])
        if self.blow:
            blow = self.actor.blow
            band = self.roll(blow.modifier)
            if band != MISS:
                self.health = harm.lose(self.health, blow.results[band].take)
            return self.fight.wounds(blow, band)
        if self.guns:
            self.cornered = self.roll(self.actor.flee) == MISS
        return 0

    def _shoot(self, gun: Gun) -> int:
        load = self.loads[id(gun)]
        if load.ammo < gun.shot.results[STRONG].ammo:
            self.loads[id(gun)] = ammo.reload(gun.capacity, load.ammo, load.spares)
            return 0
        shot = gun.shot if load.ammo >= gun.shot.results[MIXED].ammo else gun.last_shot
        band = self.roll(shot.modifier)
        self.cornered = band == MIXED and shot is gun.last_shot
        self.loads[id(gun)] = load = ammo.Load(load.ammo - shot.results[band].ammo, load.spares)
        if not (load.ammo or load.spares):
            del self.guns[0]
        return self.fight.wounds(shot, band)


def _play(
    fight: Conflict, bands: Callable[[int], Draw[BandName]], seats: Sequence[int], chance: Chance
) -> Ending:
    party = [_Investigator(fight, fight.ready[seat], bands, chance) for seat in seats]
    acting = [each for each in party if not fight.horror or each.keeps_it_together()]
    wounds = successes = 0

    def ending(won: bool, rounds: int) -> Ending:
        fates = {each.fate for each in party}
        return Ending(won, rounds, fates != {"playing"}, "dead" in fates)

    for number in range(1, fight.rounds + 1):
        acting = [each for each in acting if each.fate == "playing"]
        trying = volunteers(acting, lambda each: each.actor.task) if fight.successes else []
        for each in acting:
            if each in trying:
                successes += each.roll(each.actor.task) != MISS
            else:
                wounds += each.attack()
            if wounds >= fight.endures or 0 < fight.successes <= successes:
                return ending(True, number)
        acting = party
        if not any(e.fate == "playing" and (e.blow or e.guns or fight.successes) for e in party):
            break
    return ending(False, number)
