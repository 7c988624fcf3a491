"""The simulation against exact odds, in Conflicts small enough to work out by hand."""

import pytest

from rulebook.games.eldritch_world.model.adventure import Scene
from rulebook.games.eldritch_world.model.investigator import Carried
from rulebook.games.eldritch_world.odds.fights.setup import set_up
from rulebook.rules.simulation import simulate

RUNS = 4000
BRAVE = {"steady": 9}


def close_to(exact):
    """Three standard errors of a chance, at worst."""
    return pytest.approx(exact, abs=1.5 / RUNS**0.5)


@pytest.fixture
def alone(game):
    def figures(who, foe, known=None, players=1, count=1, changes=None, **terms):
        advantages = [{"name": "Known", "text": "Known", **known}] if known else []
        fight = {"foes": {"foe": foe, "count": count}, "advantages": advantages, **terms}
        scene = Scene.model_validate({"name": "Fight", "fight": fight})
        ready = [game.characters[who].character.model_copy(update=changes or {})]
        setup = set_up(game, None, scene, ready, players, scene.fight.advantages)
        return setup and simulate(setup, players, RUNS)

    return figures


def test_two_revolver_shots_drop_a_shoggoth_25_times_in_36(alone):
    assert alone("bridget-tolan", "shoggoth", BRAVE, rounds=2).won == close_to(25 / 36)


def test_a_person_calls_for_no_nerve_and_rounds_are_counted(alone):
    assert alone("bridget-tolan", "hired-gun", rounds=1).won == close_to(30 / 36)
    assert alone("bridget-tolan", "hired-gun", rounds=2).rounds == close_to(1 + 6 / 36)


def test_one_who_flees_or_freezes_loses_a_round_and_comes_back(alone):
    holds, hits = 10 / 36, 30 / 36
    assert alone("bridget-tolan", "ghoul", rounds=1, endures=5).won == close_to(holds * hits)
    in_two = holds * (1 - (1 - hits) ** 2) + (1 - holds) * hits
    assert alone("bridget-tolan", "ghoul", rounds=2, endures=5).won == close_to(in_two)


def test_a_7_to_9_and_half_of_the_misses_cost_the_enemys_threat(alone):
    got = alone("hester-voss", "hired-gun", {"threat": 30}, rounds=1)
    assert (got.won, got.died, got.fell) == (0, close_to((15 + 6 / 2) / 36), got.died)


def test_madness_is_a_fall_but_no_death(alone):
    got = alone("felix-haddad", "ghoul", {"terror": 30, "threat": -5}, rounds=1)
    assert (got.fell, got.died) == (close_to(6 / 36), 0)


def test_what_the_enemy_shrugs_off_can_be_pierced_or_outweighed(alone):
    def won(known):
        return alone("bridget-tolan", "hired-gun", known, rounds=1, shrugs=1).won

    assert won(None) == 0
    assert won({"pierces": True}) == won({"damage": 1}) == close_to(30 / 36)
    assert won({"pierces": True, "bonus": -2}) == close_to(21 / 36)
    assert won({"rounds": 1}) == close_to(25 / 36)


def test_an_empty_gun_takes_a_round_to_reload(alone):
    empty = {"weapons": [Carried(weapon="revolver", ammo=0)]}
    assert alone("bridget-tolan", "hired-gun", changes=empty, rounds=1).won == 0
    assert alone("bridget-tolan", "hired-gun", changes=empty, rounds=2).won == close_to(30 / 36)


def test_a_group_is_one_enemy_and_fewer_of_them_are_weaker(alone):
    assert alone("bridget-tolan", "hired-gun", count=2, rounds=1).won == 0
    assert alone("bridget-tolan", "hired-gun", {"fewer": 1}, count=2, rounds=1).won > 0.8
    assert alone("bridget-tolan", "hired-gun", {"fewer": 1}) is None


def test_half_the_party_tries_another_way_to_win(alone):
    known = {"wins": {"skill": "wits", "successes": {2: 1, 4: 2}}}
    got = alone("odessa-pruitt", "hired-gun", known, players=4, rounds=1, shrugs=9)
    assert got.won == close_to((30 / 36) ** 2)


def test_a_party_that_cannot_hurt_the_enemy_gives_up(alone):
    assert alone("felix-haddad", "hired-gun", shrugs=9) == (0, 1, 0, 0)
