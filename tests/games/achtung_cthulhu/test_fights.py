"""The simulation against exact odds, in fights small enough to work out."""

from collections import Counter
from itertools import product

import pytest

from rulebook.games.achtung_cthulhu.model.adventure import Adventure, Scene
from rulebook.games.achtung_cthulhu.model.agent import Agent
from rulebook.games.achtung_cthulhu.model.foe import Foe
from rulebook.games.achtung_cthulhu.odds import skill_tests as test_odds
from rulebook.games.achtung_cthulhu.odds import stress as stress_odds
from rulebook.games.achtung_cthulhu.odds.fights import dice
from rulebook.games.achtung_cthulhu.odds.fights.setup import set_up
from rulebook.games.achtung_cthulhu.rules import skill_tests
from rulebook.model.adventure.map import Map
from rulebook.rules.simulation import simulate

RUNS = 4000
D20 = range(1, 21)
HITS = 1 - 0.5**3
"""At target 10 and difficulty 1, with Aim."""
CANNON = {"name": "Cannon", "stress": 24, "range": "close", "effects": "intense"}
"""It gives three injuries, all but always."""
ROW = Map.model_validate(
    {
        "name": "Row",
        "zones": [
            {"name": "a", "at": [0, 0], "joins": "b"},
            {"name": "b", "at": [1, 0], "joins": "c", "cover": 2},
            {"name": "c", "at": [2, 0]},
        ],
    }
)


def close_to(exact):
    """Three standard errors of a chance, at worst."""
    return pytest.approx(float(exact), abs=1.5 / RUNS**0.5)


def gun(stress, effects=(), **more):
    return {"name": "Gun", "stress": stress, "range": "close", "effects": effects, **more}


@pytest.fixture
def fight(game):
    """Every target number is 10. Nobody has Fortune, and the foe falls at one injury."""

    def figures(
        weapon=(),
        foe=None,
        players=1,
        known=None,
        rounds=1,
        fortune=0,
        agent=None,
        guards=0,
        **entry,
    ):
        ratings = {"attributes": dict.fromkeys(game.attributes, 10)}
        own = {"weapons": weapon, "overrides": {"fortune": fortune}, **(agent or {})}
        who = Agent.model_validate({"format": 1, "game": game.id, **ratings, **own})
        foe = Foe.model_validate(
            {"name": "Foe", "stress": 5, "injuries": 1, **ratings, **(foe or {})}
        )
        advantages = [{"name": "Known", "text": "Known", **known}] if known else []
        terms = {
            "foes": [{"foe": "foe", "count": guards}, {"foe": "foe", **entry}],
            "rounds": rounds,
            "advantages": advantages,
        }
        scene = Scene.model_validate({"name": "Fight", "fight": terms, "map": "Row", "start": "a"})
        with_foe, adventure = (
            game.model_copy(update={"foes": {"foe": foe}}),
            Adventure.model_construct(maps=[ROW]),
        )
        setup = set_up(with_foe, adventure, scene, [who], players, scene.fight.advantages)
        return setup and simulate(setup, players, RUNS)

    return figures


def spread(draw):
    return {each: pytest.approx(draw.average(each.__eq__)) for each in draw.outcomes}


def test_an_aimed_test_has_the_spread_of_every_throw_of_real_dice(game):
    ways = Counter()
    for first, second, again in product(D20, repeat=3):
        faces = [min(first, second), again if max(first, second) > 11 else max(first, second)]
        outcome = skill_tests.resolve(game.rules, skill_tests.Roll(faces, 11, 3), 2)
        ways[outcome.momentum if outcome.passed else dice.MISSED] += 1 / 20**3
    assert spread(dice.Dice(game.rules).test(dice.Test(11, 3, 2, aimed=True))) == ways


@pytest.mark.parametrize("bought", [0, 1])
def test_a_plain_test_agrees_with_the_exact_odds(game, bought):
    draw = dice.Dice(game.rules).test(dice.Test(11, 3, 2, bought))
    exact = test_odds.passing(game.rules, 11, 2, 2 + bought, 3)
    assert draw.average(lambda momentum: momentum >= 0) == pytest.approx(float(exact))


def injures(game, stress, effects=None, resistance=0):
    """An aimed shot, with its Momentum spent on Challenge Dice."""
    return (
        dice.Dice(game.rules)
        .test(dice.Test(10, 0, 1, aimed=True))
        .average(
            lambda momentum: (
                momentum >= 0
                and float(
                    stress_odds.hit(game.rules, stress + momentum, effects, resistance).injury
                )
            )
        )
    )


def test_one_shot_drops_a_trooper_as_often_as_it_injures(game, fight):
    assert fight(gun(4)).won == close_to(injures(game, 4))
    assert fight(gun(4, salvo="vicious")).won == close_to(injures(game, 4, {"vicious": 1}))
    assert fight(gun(4), known={"dice": 2}).won == close_to(injures(game, 6))


def test_armour_and_cover_resist_and_can_be_taken_away(game, fight):
    armoured = {"foe": {"armour": 1}, "zone": "b"}
    assert fight(gun(7), **armoured).won == close_to(injures(game, 7, resistance=3))
    got = fight(gun(7), known={"armour": -5}, **armoured)
    assert got.won == close_to(injures(game, 7, resistance=2))


def test_distant_and_late_foes_cannot_be_hit_at_first(fight):
    for away in ({"zone": "c"}, {"arrives": 2}):
        assert fight(CANNON, **away).won == 0
        assert fight(CANNON, rounds=2, **away).won == close_to(HITS)


def test_all_must_fall_unless_one_is_the_leader_or_area_catches_them(fight):
    assert fight(CANNON, count=2).won == 0
    assert fight(CANNON, count=2, players=2).won == close_to(HITS**2)
    assert fight(gun(24, "area"), count=2).won == close_to(HITS)
    assert fight(CANNON, count=2, known={"fewer": 1}).won == close_to(HITS)
    assert fight(CANNON, guards=1, known={"fewer": 3}).won == close_to(HITS)
    assert fight(CANNON, guards=2, leader=True, injuries=3).won == close_to(HITS)


def test_a_melee_defender_who_wins_strikes_back(game, fight):
    axe = {"name": "Axe", "stress": 24}
    rolls = [skill_tests.Roll(faces, 10) for faces in product(D20, repeat=2)]
    outcomes = Counter(skill_tests.resolve(game.rules, roll, 1) for roll in rolls)
    wins = Counter()
    for (ours, one), (theirs, other) in product(outcomes.items(), repeat=2):
        wins[skill_tests.opposed(ours, theirs).winner] += one * other / 400**2
    assert fight(axe).won == close_to(wins["active"])
    got = fight(axe, foe={"weapons": {"name": "Feather", "stress": 0}})
    assert got.won == close_to(wins["active"] + (1 - wins["active"]) * wins["reactive"])


def test_fortune_sets_a_die_and_the_last_avoids_defeat(fight):
    assert fight(CANNON, fortune=1).won == close_to(HITS)
    assert fight(CANNON, fortune=2).won == close_to(1)
    got = fight(foe={"weapons": CANNON}, fortune=1)
    assert (got.fell, got.died) == (close_to(HITS), 0)


def test_threat_buys_a_tougher_foe_a_die_and_turns_multiply_its_attacks(fight):
    assert fight(foe={"weapons": CANNON}, injuries=2).fell == close_to(1 - 0.5**4)
    assert fight(foe={"weapons": CANNON}, turns=2).fell == close_to(1 - (1 - HITS) ** 2)
    assert fight(foe={"weapons": CANNON}, turns=2, known={"turns": -3}).fell == close_to(HITS)


def test_the_dying_die_unless_a_friend_stabilises_them(game, fight):
    assert fight(foe={"weapons": CANNON}).died == close_to(HITS)
    fails = 1 - test_odds.passing(game.rules, 10, 2, 2)

    def lost_from(turn):
        kills = stress_odds.dying_roll(game.rules, turn)
        return fails * (kills + (1 - kills) * lost_from(turn + 1)) if turn < 12 else 0

    # The victim has either had their turn, so that the friend acts next, or is about to have it.
    exact = HITS * (fails * lost_from(1) + lost_from(2)) / 2
    assert fight(foe={"weapons": CANNON}, players=2).died == close_to(exact)


def test_mental_defeat_does_not_kill(fight):
    got = fight(
        foe={"weapons": {"name": "Song", "type": "mental", "stress": 24, "effects": "intense"}}
    )
    assert got.fell > 0.4 and got.died == 0


@pytest.mark.parametrize("effect", ["stun", "snare", "drain"])
def test_an_effect_costs_the_foe_its_turn_though_no_stress_gets_through(fight, effect):
    got = fight(gun(24, effect), foe={"weapons": CANNON, "armour": 99}, stress=1)
    assert got.fell == close_to((1 - HITS) * HITS)


def test_persistent_stress_comes_at_the_start_of_the_targets_turn(fight):
    assert fight(gun(24), injuries=3).won == 0
    assert fight(gun(24, "persistent 24"), injuries=3).won == close_to(HITS)


def test_a_spell_costs_its_caster_even_if_it_fails(fight):
    spell = {"name": "Bolt", "skill": "academia", "difficulty": 9, "stress": 1, "cost": 24}
    caster = {"caster": "researcher", "spells": spell, "mantle": "Bolt"}
    got = fight(agent=caster, rounds=2)
    assert (got.won, got.fell, got.died) == (0, close_to(1), 0)


def test_half_the_party_tries_another_way_to_win(game, fight):
    known = {"wins": {"test": "will + academia", "difficulty": 2, "successes": 2}}
    exact = test_odds.passing(game.rules, 10, 2, 2) ** 2
    assert fight(players=4, known=known).won == close_to(exact)


def test_an_army_is_not_simulated(fight):
    assert fight(count=99) is None
