"""Which attack a fighter makes on a target, and what comes of it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rulebook.games.achtung_cthulhu.odds.fights.dice import PARRIED, Dice, Hits
from rulebook.games.achtung_cthulhu.odds.fights.fighters import Fighter, Strike, test_of
from rulebook.games.achtung_cthulhu.odds.fights.standing import Standing
from rulebook.games.achtung_cthulhu.rules import skill_tests, stress
from rulebook.rules.simulation import Chance, Draw


class Plan(NamedTuple):
    strike: Strike
    number: int
    """Its place among the fighter's strikes."""
    tests: tuple[Draw[int], Draw[int]]
    """Plain, and then with Fortune for an agent or a bought d20 for a foe."""


class Attacks:
    """Fighters are known by their places in `kinds`, so that answers are quick to look up."""

    def __init__(self, dice: Dice, kinds: Sequence[Fighter], most_bought: int, price: int) -> None:
        self.dice, self.kinds, self.most_bought, self.price = dice, kinds, most_bought, price
        self.best, self._hits = cache(self._best), cache(self._count_hits)
        self._plans = cache(self._list_plans)

    def make(
        self,
        plan: Plan,
        boost: bool,
        who: Standing,
        target: Standing,
        side: list[Standing],
        chance: Chance,
    ) -> None:
        """`side` is the target and its friends, whom Area may catch."""
        strike = plan.strike
        who.ammo -= strike.ammo
        if strike.type == "melee":
            if who.rival and who.rival.rival is who:
                who.rival.rival = None
            who.rival, target.rival = target, who
        momentum = plan.tests[boost].at(chance())
        if momentum >= 0:
            bought = min(momentum // self.price, self.most_bought)
            self._land(plan, bought, who, target, side, chance())
        elif (momentum, strike.type) == (PARRIED, "melee"):
            answer = self.best(target.kind, who.kind, 0, True, 0, "melee")
            if answer:
                self._land(answer, 0, target, who, [], chance())
        if strike.cost and who.up:
            resists = who.fighter.courage + who.fighter.morale
            cost = self.dice.hit(strike.cost, strike.cost_effects, resists)
            who.suffer(self.dice, *cost.at(chance()), "mental")

    def _land(
        self,
        plan: Plan,
        bought: int,
        who: Standing,
        target: Standing,
        side: list[Standing],
        luck: float,
    ) -> None:
        kind = plan.strike.stress_type
        dealt, effects = self._hits(who.kind, plan.number, bought, target.kind).at(luck)
        target.suffer(self.dice, dealt, effects, kind)
        if effects and effects.area_targets:
            for other in [each for each in side if each is not target][: effects.area_targets]:
                hits = self._hits(who.kind, plan.number, bought, other.kind)
                other.suffer(self.dice, *hits.at(luck), kind)
        if effects and effects.backlash:
            who.suffer(self.dice, effects.backlash, None, kind)

    def _best(
        self, who: int, target: int, gap: int, engaged: bool, ammo: int, only: str = ""
    ) -> Plan | None:
        """Of the attacks that can be made from `gap` zones away, the most stress on average."""
        for plan in self._plans(who, target, engaged):
            strike = plan.strike
            if strike.zones >= gap and strike.ammo <= ammo and only in ("", strike.type):
                return plan
        return None

    def _list_plans(self, who: int, target: int, engaged: bool) -> list[Plan]:
        """The best first."""
        dice, attacker, defender = self.dice, self.kinds[who], self.kinds[target]
        worth: list[tuple[float, Plan]] = []
        for number, strike in enumerate(attacker.strikes):
            usual = strike.test.difficulty
            base = strike.in_reach if engaged else usual
            difficulty = skill_tests.difficulty(dice.rules, base, defender.harder)
            test = strike.test._replace(difficulty=difficulty, aimed=strike.type == "ranged")
            boosted = test._replace(critical=True) if attacker.fortune else test._replace(bought=1)
            defence = test_of(defender, strike.defence, usual) if strike.defence else None
            plan = Plan(strike, number, (dice.test(test, defence), dice.test(boosted, defence)))
            passes = plan.tests[0].average(lambda momentum: momentum >= 0)
            dealt = self._hits(who, number, 0, target).average(lambda hit: hit[0])
            worth.append((round(passes * dealt, 6), plan))
        return [plan for _, plan in sorted(worth, key=lambda pair: -pair[0])]

    def _count_hits(self, who: int, number: int, bought: int, target: int) -> Hits:
        """Cover is no help against a blow from within Reach."""
        strike, hit = self.kinds[who].strikes[number], self.kinds[target]
        cover = 0 if strike.type == "melee" else hit.cover
        resistance = stress.resistance(
            self.dice.rules, strike.stress_type, hit.armour, cover, hit.courage, hit.morale
        )
        pool = max(strike.dice + bought + hit.exposed, 0)
        return self.dice.hit(pool, strike.effects, resistance, hit.skills.get("resilience", 0))
