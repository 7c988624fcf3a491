"""The exact spread of each roll in a fight, found by putting every kind of face to the rules."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from rulebook.games.achtung_cthulhu.model.constants import Rules
from rulebook.games.achtung_cthulhu.odds.stress import totals
from rulebook.games.achtung_cthulhu.rules import effects, fortune, injuries, skill_tests, stress
from rulebook.games.achtung_cthulhu.rules.skill_tests import Outcome, Roll
from rulebook.rules.simulation import Draw

MISSED, PARRIED = -1, -2
Effects = tuple[tuple[str, int], ...]
Hits = Draw[tuple[int, effects.Triggered | None]]
"""The stress that gets through, and what the effects do if any were rolled."""


class Test(NamedTuple):
    target: int
    focus: int
    difficulty: int
    bought: int = 0
    aimed: bool = False
    critical: bool = False
    """Whether Fortune sets a die."""


class Dice:
    """Remembers its answers, since a simulation asks the same few questions many times."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.test, self.hit = cache(self._test), cache(self._hit)
        self.harm = cache(lambda *hit: injuries.take_hit(rules, *hit))
        self._outcomes = cache(self._count_outcomes)

    def _test(self, test: Test, defence: Test | None = None) -> Draw[int]:
        """The Momentum of a pass, or else MISSED, or PARRIED when a defender wins."""
        ways = Counter[int]()
        for ours, count in self._outcomes(test).items():
            if defence is None:
                ways[ours.momentum if ours.passed else MISSED] += count
                continue
            for theirs, times in self._outcomes(defence).items():
                contest = skill_tests.opposed(ours, theirs)
                result = {"active": contest.momentum, "reactive": PARRIED, None: MISSED}
                ways[result[contest.winner]] += count * times
        return Draw.of(ways)

    def _hit(self, dice: int, rated: Effects, resistance: int, resilience: int = 0) -> Hits:
        ways, ratings = Counter[tuple[int, effects.Triggered | None]](), dict(rated)
        rolled = range(1, dice + 1) if ratings.keys() - {"vicious", "piercing"} else ()
        triggers = {n: effects.trigger(self.rules, ratings, n, resilience) for n in rolled}
        for total, count in totals(self.rules, dice).items():
            hit = stress.inflict_total(self.rules, total, ratings, resistance)
            ways[hit.stress, triggers.get(hit.effects)] += count
        return Draw.of(ways)

    def _count_outcomes(self, test: Test) -> Counter[Outcome]:
        """Faces that score alike are one case. Aim re-rolls a die that scored nothing."""
        rules, alike = self.rules, dict[int, list[int]]()
        for face in range(1, rules.tests.sides + 1):
            alike.setdefault(skill_tests.score(rules, face, *test[:2]), []).append(face)
        weight = {faces[0]: len(faces) for faces in alike.values()}
        failure = alike.get(0, [0])[0]
        pool, ways = skill_tests.pool_size(rules, test.bought), Counter[Outcome]()
        for thrown in product(weight, repeat=pool - test.critical + test.aimed):
            faces = list(thrown[test.aimed :])
            if test.aimed and failure in faces:
                faces = fortune.reroll(faces, {faces.index(failure): thrown[0]})
            faces = fortune.set_die(rules, faces) if test.critical else faces
            roll = Roll(faces, test.target, test.focus, complication_range=0)
            ways[skill_tests.resolve(rules, roll, test.difficulty)] += prod(
                map(weight.__getitem__, thrown)
            )
        return ways


dice_for = lru_cache(maxsize=2)(Dice)
