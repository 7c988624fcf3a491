"""House Moves and gear that could otherwise end a mystery or a fight by themselves."""

import pytest

from rulebook.games.eldritch_world.model.move import BANDS
from rulebook.games.eldritch_world.rules import enemies, moves, results
from rulebook.games.eldritch_world.rules.results import Situation


def mixed_results(game, slug, **at):
    move = game.moves[slug]
    picks = range(len(move.options("7-9")))
    return [results.resolve(game.rules, move, "7-9", Situation(**at), [pick]) for pick in picks]


@pytest.mark.parametrize(
    ("slug", "too_soon", "span"),
    [
        ("dream-true", "scene", "act"),
        ("let-me-help", "conflict", "scene"),
        ("over-here", None, "conflict"),
    ],
)
def test_a_strong_move_must_wait_to_be_used_again(game, slug, too_soon, span):
    used = moves.refresh(game, {slug: 1}, too_soon) if too_soon else {slug: 1}
    assert moves.uses_left(game.moves[slug], used) == 0
    assert moves.uses_left(game.moves[slug], moves.refresh(game, used, span)) == 1


def test_a_dream_never_says_where_the_horror_is(game):
    dream = game.moves["dream-true"]
    assert "never names a place" in dream.text
    assert not any("where" in band.text for band in dream.bands.values())


def test_help_on_a_7_to_9_costs_dread_or_a_share_of_the_danger(game):
    safe, _ = mixed_results(game, "let-me-help")
    assert safe.dread == 1
    assert "you suffer whatever they do" in game.moves["let-me-help"].options("7-9")[1].text


def test_drawing_off_a_monster_is_as_dangerous_as_the_monster(game):
    cornered, hurt = mixed_results(game, "over-here", threat=game.monsters["shoggoth"].threat)
    assert (cornered.leads_to, hurt.take) == (("flee",), 8)


def test_no_starting_weapon_drops_a_shoggoth_with_one_move(game):
    shoggoth = enemies.enemy(game.rules, game.monsters["shoggoth"])
    gear = [g for each in game.professions.values() for g in (*each.gear, *each.gear_choices)]
    weapons = [game.weapons[piece.weapon] for piece in gear if piece.weapon]
    best = dict.fromkeys(("strength", "agility"), max(game.rules.creation.skills))
    dealt = {
        weapon.slug: results.resolve(
            game.rules,
            game.moves["shoot" if weapon.is_ranged else "fight"],
            BANDS[0],
            Situation(best, weapon_damage=weapon.damage),
        ).deal
        for weapon in weapons
    }
    assert max(dealt, key=dealt.get) == "dynamite"
    assert not enemies.is_beaten(shoggoth, dealt["dynamite"])
