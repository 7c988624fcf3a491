"""Playing one fight, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter

from rulebook.games.achtung_cthulhu.model.constants import Rules
from rulebook.games.achtung_cthulhu.model.parts import SkillTest
from rulebook.games.achtung_cthulhu.odds.fights.attacks import Attacks
from rulebook.games.achtung_cthulhu.odds.fights.dice import dice_for
from rulebook.games.achtung_cthulhu.odds.fights.fighters import Fighter, test_of
from rulebook.games.achtung_cthulhu.odds.fights.standing import Standing
from rulebook.games.achtung_cthulhu.odds.stress import dying_roll
from rulebook.games.achtung_cthulhu.rules import scenes, stress
from rulebook.rules.simulation import Chance, Ending, Play, volunteers

_UP = attrgetter("up")


@dataclass(frozen=True)
class Battle:
    rules: Rules
    ready: tuple[Fighter, ...]
    foes: tuple[Fighter, ...]
    threat: int
    die_price: int
    most_bought: int
    """The Challenge Dice that Momentum may add to a hit."""
    stress_price: int
    """Of each of those dice."""
    stabilise: tuple[SkillTest, int]
    task: tuple[SkillTest, int] | None
    """A way to win without beating anyone, with its difficulty."""
    successes: int
    rounds: int

    def start(self) -> Play:
        return _Table(self).play


class _Table:
    """Keeps what it has worked out from one run to the next."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.rules, self.dice = battle, battle.rules, dice_for(battle.rules)
        kinds = [*battle.ready, *battle.foes]
        self.kinds = [kinds.index(foe, len(battle.ready)) for foe in battle.foes]
        self.attacks = Attacks(self.dice, kinds, battle.most_bought, battle.stress_price)
        self.deadly = cache(lambda turn: float(dying_roll(battle.rules, turn)))

    def play(self, seats: Sequence[int], chance: Chance) -> Ending:
        battle, self.chance = self.battle, chance
        self.threat, self.successes = battle.threat, 0
        self.party = [Standing.fresh(battle.ready[seat], seat, True) for seat in seats]
        foes = [Standing.fresh(battle.foes[n], kind, False) for n, kind in enumerate(self.kinds)]
        won, rounds = self._fight(foes)
        while dying := [each for each in self.party if each.dying]:
            for each in self.party:
                if each.up:
                    self._stabilise(each, None)
            for each in dying:
                self._bleed(each)
        fell, died = any(each.fell for each in self.party), any(each.dead for each in self.party)
        return Ending(won, rounds, fell, died)

    def _fight(self, foes: list[Standing]) -> tuple[bool, int]:
        battle, party = self.battle, self.party
        goal = [foe for foe in foes if foe.fighter.leader] or foes
        marks = sorted(foes, key=lambda f: (not f.fighter.leader, f.defeat, f.maximum))
        for number in range(1, battle.rounds + 1):
            here = [foe for foe in marks if foe.up and foe.fighter.arrives <= number]
            trying = self._trying()
            turns = [foe for foe in here for _ in range(foe.fighter.turns)]
            for each in scenes.turn_order(party, turns):
                if each.dying:
                    self._bleed(each)
                elif each.up and self._is_free(each):
                    self._act(each, here, number, each in trying)
                if not any(map(_UP, goal)) or 0 < battle.successes <= self.successes:
                    return True, number
                if not each.is_agent and not any(map(_UP, party)):
                    return False, number
        return False, battle.rounds

    def _act(self, who: Standing, foes: list[Standing], number: int, trying: bool) -> None:
        rival = who.rival if who.rival and who.rival.up else None
        if who.is_agent:
            if self._stabilise(who, rival, only_medic=True):
                return
            # The last Fortune is kept to Avoid Defeat.
            boost = who.fortune > 1
            if trying and self.battle.task:
                who.fortune -= boost
                self.successes += self._passes(who, *self.battle.task, rival, boost)
                return
            others = [foe for foe in foes if foe.up]
            if not others:
                return
            target = foe = rival or others[0]
        else:
            boost = who.defeat > 1 and self.threat >= self.battle.die_price
            others = [agent for agent in self.party if agent.up]
            if not others:
                return
            foe, target = who, others[int(self.chance() * len(others))]
        gap = 0 if rival else max(foe.fighter.zones - (number - foe.fighter.arrives + 1), 0)
        plan = self.attacks.best(who.kind, target.kind, gap, rival is not None, who.ammo)
        if plan:
            who.fortune -= boost and who.is_agent
            self.threat -= (boost and not who.is_agent) * self.battle.die_price
            self.attacks.make(plan, boost, who, target, others, self.chance)

    def _trying(self) -> list[Standing]:
        if not (task := self.battle.task):
            return []
        able = [each for each in self.party if each.up]
        return volunteers(able, lambda each: test_of(each.fighter, *task).target)

    def _is_free(self, who: Standing) -> bool:
        """Starts a turn. False if Persistent stress, Stun or a Snare takes it."""
        rounds, dice, kind = who.burning
        if rounds:
            who.burning, own = (rounds - 1, dice, kind), who.fighter
            resists = stress.resistance(self.rules, kind, own.armour, 0, own.courage, own.morale)
            who.suffer(self.dice, *self.dice.hit(dice, (), resists).at(self.chance()), kind)
        if who.stunned or not who.up:
            who.stunned = False
            return False
        if who.snare:
            effects, (difficulty, kind) = self.rules.effects, who.snare
            test = effects.physical_snare_test if kind == "physical" else effects.mental_snare_test
            who.snare = None if self._passes(who, test, difficulty) else who.snare
            return False
        return True

    def _stabilise(self, who: Standing, rival: Standing | None, only_medic: bool = False) -> bool:
        """Whether they spent their turn on it."""
        for patient in self.party:
            if patient.dying:
                test = self.battle.stabilise
                able = (each for each in self.party if each.up)
                if only_medic and who is not max(able, key=lambda e: test_of(e.fighter, *test)):
                    return False
                patient.dying *= not self._passes(who, *test, rival)
                return True
        return False

    def _bleed(self, who: Standing) -> None:
        if who.dying:
            who.dead = self.chance() < self.deadly(who.dying)
            who.dying = 0 if who.dead else who.dying + 1

    def _passes(
        self,
        who: Standing,
        pairing: SkillTest,
        difficulty: int,
        rival: Standing | None = None,
        boost: bool = False,
    ) -> bool:
        difficulty += scenes.reach_penalty(self.rules) if rival else 0
        test = test_of(who.fighter, pairing, difficulty)._replace(critical=boost)
        return self.dice.test(test).at(self.chance()) >= 0
