"""A fight's figures on the page and from `rulebook check`, and when they are worked out afresh."""

import html
import re

import pytest

from rulebook.load.book import load_book
from rulebook.model.book import GAMES
from rulebook.render import fights
from rulebook.render.context import Context
from rulebook.rules.simulation import Figures


@pytest.fixture(params=GAMES)
def pack(request, rulebook, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    assert rulebook("new", "pack", tmp_path / "mine", "--game", request.param).exit_code == 0
    return tmp_path / "mine"


def its_fight(book):
    [(game, adventure)] = [
        (game, each)
        for game in book.games.values()
        for each in game.adventures.values()
        if each.source != "house"
    ]
    return game.with_secrets, adventure, next(scene for scene in adventure.scenes if scene.fight)


@pytest.mark.feature
def test_the_page_and_the_check_give_the_same_figures(rulebook, pack):
    book = load_book(packs=[pack])
    game, adventure, scene = its_fight(book)
    page = Context(book, game).part("adventure/figures", adventure=adventure, scene=scene)
    cells = [html.unescape(cell) for cell in re.findall("<td>(.*?)</td>", page)]
    lines = rulebook("check", "--pack", pack).stdout.splitlines()
    rows = [line[16:] for line in lines if line[:16].strip() in fights.LABELS.values()]
    assert len(cells) == 2 * len(fights.LABELS) * len(adventure.players.sizes)
    assert " ".join(rows).split() == cells
    assert "simple tactics" in page and "To fall is" in page


def test_only_a_change_to_the_figures_is_simulated_again(pack, monkeypatch, tmp_path):
    game, adventure, scene = its_fight(load_book(packs=[pack]))
    calls, simulate = [], fights.simulate
    monkeypatch.setattr(fights, "simulate", lambda *given: calls.append(1) or simulate(*given))

    def after(game=game, **changes):
        calls.clear()
        changed = scene.model_copy(update={"fight": scene.fight.model_copy(update=changes)})
        return fights.outlooks(game, adventure, changed, runs=20), bool(calls)

    first, _ = after()
    assert after(text="Reworded") == (first, False)
    assert after(rounds=1)[1]
    fewer = dict(list(game.characters.items())[:2])
    assert after(game.model_copy(update={"characters": fewer}))[1]
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "another"))
    assert after() == (first, True)
    assert after(game.model_copy(update={"characters": {}})) == ([], False)


def test_no_figure_claims_to_be_certain():
    figures = Figures(won=1, rounds=2.04, fell=0.126, died=0)
    assert [figures.shown(part) for part in fights.LABELS] == [">99%", "2.0", "13%", "<1%"]
