"""Our own adventures stay ready to run as the rest of the book changes."""

import pytest

from rulebook.model.book import GAMES


@pytest.mark.parametrize("game_id", GAMES)
def test_every_ready_character_has_a_hook(book, game_id):
    game = book.games[game_id]
    ours = [each for each in game.adventures.values() if each.source == "house"]
    assert ours
    for adventure in ours:
        assert set(adventure.hooks) == set(game.characters), adventure.name
