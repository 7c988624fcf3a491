"""What Challenge Dice do: stress, injuries and dying."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

import icepool

from rulebook.games.achtung_cthulhu.model.constants import Rules
from rulebook.games.achtung_cthulhu.model.gear import WeaponEffect
from rulebook.games.achtung_cthulhu.rules.injuries import dying_dice
from rulebook.games.achtung_cthulhu.rules.stress import Ratings, Total, inflict_total, ratings, read


@dataclass(frozen=True)
class HitOdds:
    stress: Fraction
    """The average, after resistance."""
    injury: Fraction
    """The chance that the hit is big enough to injure, whatever is on the track."""


def hit(rules: Rules, dice: int, effects: Ratings | None = None, resistance: int = 0) -> HitOdds:
    return _hit(rules, dice, frozenset((effects or {}).items()), resistance)


def weapon(rules: Rules, dice: int, effects: Iterable[WeaponEffect], resistance: int) -> HitOdds:
    """Like `hit`, with effects as a weapon or spell lists them."""
    return hit(rules, dice, ratings(effects), resistance)


def totals(rules: Rules, dice: int) -> dict[Total, int]:
    """The number of ways to roll each score with each count of effects."""
    return _totals(_faces(rules), dice)


def at_least(rules: Rules, dice: int, effects: int) -> Fraction:
    """The chance of rolling this many effects or more."""
    ways = totals(rules, dice)
    enough = sum(count for total, count in ways.items() if total.effects >= effects)
    return Fraction(enough, sum(ways.values()))


def dying_roll(rules: Rules, turn: int) -> Fraction:
    """The chance that the roll at the end of this dying turn kills."""
    return at_least(rules, dying_dice(rules, turn), rules.injuries.deadly_effects)


def dead_by(rules: Rules, turns: int) -> Fraction:
    alive = Fraction(1)
    for turn in range(1, turns + 1):
        alive *= 1 - dying_roll(rules, turn)
    return 1 - alive


# Bounded, because every edit to a constant makes a new key.
@lru_cache(maxsize=4096)
def _hit(rules: Rules, dice: int, effects: frozenset[tuple[str, int]], resistance: int) -> HitOdds:
    ways, rated = totals(rules, dice), dict(effects)
    dealt = [
        (inflict_total(rules, total, rated, resistance).stress, n) for total, n in ways.items()
    ]
    rolls = sum(ways.values())
    return HitOdds(
        stress=Fraction(sum(stress * n for stress, n in dealt), rolls),
        injury=Fraction(sum(n for stress, n in dealt if stress >= rules.injuries.stress), rolls),
    )


def _faces(rules: Rules) -> tuple[Total, ...]:
    return tuple(read(rules, [face + 1]) for face in range(len(rules.challenge_die.scores)))


@cache
def _totals(faces: tuple[Total, ...], dice: int) -> dict[Total, int]:
    if dice == 0:
        return {Total(0, 0): 1}
    die = icepool.Die([icepool.Vector((face.score, face.effects)) for face in faces])
    return {Total(*outcome): count for outcome, count in (dice @ die).items()}
