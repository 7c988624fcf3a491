"""Whatever the forms let be saved is exported as Python itself would have bundled it."""

import json

import pytest

from rulebook.load.book import BookLoader, open_pack
from rulebook.model.book import GAMES
from rulebook.render.bundle import bundle_text
from rulebook.render.schemas import schema_files
from tests.support import ROOT, swept

FORMS = ROOT / "tests/parity/forms"


def given(book, game_id):
    game = book.games[game_id]
    return game, game.with_secrets, json.loads(schema_files()[f"schema/{game_id}-bundle.json"])


@pytest.mark.filterwarnings("ignore:.*house rules strain")
@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", [1, *swept(2, 3, 4, 5)])
def test_an_export_loads_and_comes_back_the_same(game_id, seed, book, typescript, tmp_path):
    *_, schema = parts = given(book, game_id)
    (made,) = typescript(FORMS, "session", [(seed, 300)], *parts)
    assert (made["faults"], made["unsaved"]) == ([], [])
    file = tmp_path / "homebrew.json"
    file.write_text(made["text"], encoding="utf-8")
    loader = BookLoader(ROOT, [file])
    again = bundle_text(loader, loader.load(), open_pack(file, [])[0], file)
    ours, theirs = typescript(FORMS, "reread", [[made["text"]], [again]], game_id, schema)
    assert ours["rules"] == theirs["rules"] != {}
    for name, items in ours["items"].items():
        assert theirs["items"][name] == items


@pytest.mark.parametrize("game_id", GAMES)
def test_a_copy_of_any_item_loses_nothing(game_id, book, typescript):
    assert typescript(FORMS, "copies", [[]], *given(book, game_id)) == [[]]
