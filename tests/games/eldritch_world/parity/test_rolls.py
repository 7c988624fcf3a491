"""Rolls, odds and Moves' results in the browser, against the Python reference."""

from itertools import combinations, product

from rulebook.games.eldritch_world.model.move import BANDS
from rulebook.games.eldritch_world.odds import bands
from rulebook.games.eldritch_world.rules import dread, harm, moves, results, rolls
from rulebook.games.eldritch_world.rules.results import Situation

MODIFIERS = range(-15, 16)
SKILLS = {"strength": -1, "agility": 2, "wits": 1, "will": 0}
OTHER_SKILLS = {"strength": 3, "agility": -1, "wits": -1, "will": 2}


def situations(game, move):
    """Bare, armed, facing a person, on the last round, and with each Move that changes this one."""
    yield Situation()
    yield Situation(SKILLS, weapon_damage=3, threat=8, terror=9, skill="will")
    yield Situation(SKILLS, threat=5, terror=3, enemy_type="human")
    last = {"ammo": move.on_use.ammo, "supplies": move.on_use.supplies}
    yield Situation(OTHER_SKILLS, threat=0, terror=0, **last)
    yield Situation(SKILLS, also=[game.moves["its-just-a-scratch"].on_use])
    every = moves.modifiers_for(game, move, game.moves, game.moves)
    for modifiers in [*([each] for each in every), every] if every else []:
        yield Situation(SKILLS, modifiers)
        yield Situation(OTHER_SKILLS, modifiers, weapon_damage=2)


def rolled(game):
    return [
        (move, at) for move in game.moves.values() if move.roll for at in situations(game, move)
    ]


def test_every_roll_and_modifier(agree, game):
    agree(rolls.roll, product(product(range(1, 7), repeat=2), MODIFIERS), game.rules)


def test_the_odds_equal_icepools(typescript, game):
    found = typescript("eldritch_world/odds", "bandWays", [[m] for m in MODIFIERS], game.rules)
    assert found == [{"ways": bands.ways(game.rules, m), "rolls": 36} for m in MODIFIERS]


def test_every_moves_modifier_and_open_picks(agree, game):
    agree(results.roll_modifier, rolled(game))
    cases = [(move, band, at) for move, at in rolled(game) for band in BANDS]
    agree(results.open_picks, cases)
    agree(results.pick_count, cases)


def test_every_moves_results_with_every_set_of_picks(agree, game):
    cases = [
        (move, band, at, picks)
        for move, at in rolled(game)
        for band in BANDS
        for count in range(results.pick_count(move, band, at) + 1)
        for picks in combinations(results.open_picks(move, band, at), count)
    ]
    unrolled = [move for move in game.moves.values() if not move.roll]
    cases += [(move, None, at) for move in unrolled for at in situations(game, move)]
    agree(results.resolve, cases, game.rules)


def test_every_keeper_move_in_place_of_every_miss(agree, game):
    options = [each for each in game.keeper_moves.values() if each.when == "miss"]
    cases = [(move, instead, at) for move, at in rolled(game) for instead in options]
    agree(results.replace_miss, cases, game.rules)


def test_which_moves_have_uses_and_change_others(agree, game):
    every = list(game.moves)
    spent = dict.fromkeys([*every, "from-a-missing-pack"], 1)
    agree(moves.uses_left, product(game.moves.values(), [{}, spent]))
    agree(moves.refresh, product([spent], moves.SPANS), game)
    agree(moves.rerolls_for, product(game.moves.values(), [[], every], [{}, spent]), game)
    agree(moves.modifiers_for, product(game.moves.values(), [[], every], [[], every]), game)


def test_penalties_escalating_and_infection(agree, game):
    rules = game.rules
    agree(dread.penalty, product(range(dread.penalty_limit(rules) + 1)), rules)
    losses = list(product(range(26), range(13)))
    agree(dread.escalate_limit, losses, rules)
    spends = [
        (*at, spent) for at in losses for spent in range(dread.escalate_limit(rules, *at) + 1)
    ]
    agree(dread.escalate, spends, rules)
    agree(harm.current_skills, product([SKILLS, OTHER_SKILLS, {}], [False, True]), rules)
