"""The ready agents can do what they are sold as doing, and no house foe or spell is a pushover."""

import re

from rulebook.games.achtung_cthulhu.model.parts import SkillTest
from rulebook.games.achtung_cthulhu.odds import stress as stress_odds
from rulebook.games.achtung_cthulhu.odds.fights import dice, fighters
from rulebook.games.achtung_cthulhu.rules import effects, stress


def passes(game, test, defence=None):
    return dice.dice_for(game.rules).test(test, defence).average(lambda momentum: momentum >= 0)


def test_odile_silences_most_sentries_and_nobody_else_does(game):
    rule = re.search(r"(\w+) \+ (\w+) at difficulty (\d)", game.terms["unaware-trooper"].text)
    pairing = SkillTest(attribute=rule[1].lower(), skill=rule[2].lower())
    chances = {
        slug: passes(game, fighters.test_of(ready.character, pairing, int(rule[3])))
        for slug, ready in game.characters.items()
    }
    assert chances.pop("odile-peyrac") > 0.6
    assert max(chances.values()) < 0.35


def test_fortune_alone_cannot_close_the_cistern(game):
    [lid] = [s.text for s in game.foes["the-thing-in-the-cistern"].specials if s.name == "The Lid"]
    difficulty = int(re.search(r"difficulty (\d)", lid)[1])
    best = dice.Test(target=15, focus=4, difficulty=difficulty, critical=True)
    assert passes(game, best) <= 0.75
    assert "three different truths" in lid and "only one can be made in a round" in lid
    assert "Only closing the pit ends it" in lid


def hester_uses(game, slug, foe, foes=1):
    """Her chance with no focus, and the average stress that she deals and takes by trying."""
    rules, hester, foe = game.rules, game.characters["hester-oakshott"].character, game.foes[foe]
    if spell := game.spells.get(slug):
        power, pairing, defence = spell, SkillTest(attribute="reason", skill=spell.skill), None
        difficulty, resistance = spell.difficulty, foe.armour
        taken = stress_odds.hit(rules, spell.cost, resistance=1).stress
    else:
        power, attack = game.weapons[slug], game.attacks["mental"]
        pairing, difficulty, resistance, taken = attack.test, 1, foe.courage, 0
        defence = fighters.test_of(foe, attack.defence, difficulty)._replace(focus=0)
    chance = passes(game, fighters.test_of(hester, pairing, difficulty)._replace(focus=0), defence)
    rated, ways = stress.ratings(power.effects), stress_odds.totals(rules, power.stress)
    dealt = backlash = 0
    for total, count in ways.items():
        done = effects.trigger(rules, rated, total.effects)
        hit = stress.inflict_total(rules, total, rated, resistance).stress
        dealt += count * hit * min(1 + done.area_targets, foes)
        backlash += count * done.backlash
    share = chance / sum(ways.values())
    return chance, dealt * share, float(taken) + backlash * share


def test_the_warding_stone_is_the_better_bargain_against_a_monster(game):
    _, dealt, taken = hester_uses(game, "warding-stone", "the-thing-in-the-cistern")
    _, by_spell, cost = hester_uses(game, "grave-lightning", "the-thing-in-the-cistern")
    assert taken < dealt / 4
    assert dealt - taken > by_spell - cost
    assert dealt < by_spell


def test_the_hungry_star_is_for_crowds_and_grave_lightning_for_one(game):
    def dealt(slug, foes):
        return hester_uses(game, slug, "garrison-sentry", foes)[1]

    assert hester_uses(game, "the-hungry-star", "garrison-sentry")[0] > 0.5
    assert dealt("the-hungry-star", foes=3) > dealt("grave-lightning", foes=3)
    assert dealt("the-hungry-star", foes=1) < dealt("grave-lightning", foes=1)
