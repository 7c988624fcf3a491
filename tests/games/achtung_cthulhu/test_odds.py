"""icepool's odds against known answers, and against trying every roll."""

import html
from fractions import Fraction
from itertools import product

import pytest

from rulebook.games.achtung_cthulhu.odds import skill_tests, stress
from rulebook.games.achtung_cthulhu.rules.injuries import dies, take_hit
from rulebook.games.achtung_cthulhu.rules.skill_tests import Roll, resolve
from rulebook.games.achtung_cthulhu.rules.stress import inflict
from rulebook.load.book import load_book
from rulebook.render.escape import percent
from rulebook.render.site import render_site
from tests.support import write_pack


@pytest.fixture
def rules(book):
    return book.games["achtung-cthulhu"].rules


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


def every_roll(dice, sides):
    return product(range(1, sides + 1), repeat=dice)


def test_known_answers(rules):
    assert skill_tests.passing(rules, 11, 1, 2) == Fraction(319, 400)
    assert skill_tests.passing(rules, 11, 2, 2) == Fraction(139, 400)
    assert skill_tests.passing(rules, 11, 2, 2, focus=3) == Fraction(7, 16)
    assert skill_tests.complication(rules, 2) == Fraction(39, 400)
    assert stress.hit(rules, 4).injury == Fraction(85, 432)
    assert stress.hit(rules, 4, {"vicious": 1}).injury == Fraction(229, 432)
    assert stress.dead_by(rules, 3) == Fraction(83, 243)


@pytest.mark.parametrize(
    ("target", "difficulty", "pool", "focus", "width"),
    [(6, 0, 2, 0, 1), (11, 2, 2, 3, 2), (20, 1, 2, 0, 5), (16, 5, 2, 5, 1), (12, 3, 3, 4, 3)],
)
def test_a_test_matches_brute_force(rules, target, difficulty, pool, focus, width):
    rolls = (Roll(faces, target, focus, width) for faces in every_roll(pool, 20))
    outcomes = [resolve(rules, roll, difficulty) for roll in rolls]
    test = (rules, target, difficulty, pool, focus)
    assert skill_tests.passing(*test) == mean(each.passed for each in outcomes)
    assert skill_tests.momentum(*test) == mean(each.momentum for each in outcomes)
    complicated = mean(each.complications > 0 for each in outcomes)
    assert skill_tests.complication(rules, pool, width) == complicated


@pytest.mark.parametrize("effects", [{}, {"vicious": 1}, {"piercing": 2, "vicious": 1}])
def test_a_hit_matches_brute_force(rules, effects):
    for dice, resistance in product(range(5), (0, 1, 3)):
        dealt = [inflict(rules, faces, effects, resistance).stress for faces in every_roll(dice, 6)]
        injured = mean(take_hit(rules, 0, 99, each).injuries for each in dealt)
        assert stress.hit(rules, dice, effects, resistance) == stress.HitOdds(mean(dealt), injured)


def test_dying_matches_brute_force(rules):
    for turn in range(1, 5):
        assert stress.dying_roll(rules, turn) == mean(dies(rules, f) for f in every_roll(turn, 6))


def test_a_changed_constant_is_not_answered_from_the_cache(rules):
    before = stress.hit(rules, 1).injury
    frail = rules.model_copy(update={"injuries": rules.injuries.model_copy(update={"stress": 2})})
    assert (before, stress.hit(frail, 1).injury) == (0, Fraction(1, 6))


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1, "100%"), (Fraction(319, 400), "79.8%"), (1e-6, "<0.1%"), (0.99999, ">99.9%")],
)
def test_a_percentage_is_never_a_false_certainty(chance, shown):
    assert percent(chance) == shown


def test_a_packs_weapon_gets_its_odds_and_a_roller(tmp_path):
    weapons = "weapons: [{name: Boat <b>Hook, id: hook, stress: 4, effects: Vicious}]"
    pack = write_pack(tmp_path, {"weapons.yml": weapons}, game="achtung-cthulhu")
    files = render_site(load_book(packs=[pack], house=False)).files
    odds = html.unescape(files["achtung-cthulhu/odds.md"].partition("Weapon by weapon")[2])
    assert "53.0%" in odds
    assert "Boat &lt;b&gt;Hook" in files["achtung-cthulhu/odds.md"]
    assert '{"card": "weapon/hook"}' in html.unescape(files["achtung-cthulhu/weapons.md"])
