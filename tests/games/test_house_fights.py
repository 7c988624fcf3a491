"""Our own adventures keep to their design limits, at every size of table."""

import pytest

from rulebook.model.book import GAMES
from rulebook.render.fights import outlooks


@pytest.fixture(params=GAMES)
def fights(request, book):
    """Each fight's scene, with its figures by force alone and then with what was learned."""
    game = book.games[request.param]
    adventures = [each for each in game.adventures.values() if each.source == "house"]
    return [
        (scene, *(each.figures for each in outlooks(game, adventure, scene)))
        for adventure in adventures
        for scene in adventure.scenes
        if scene.fight
    ]


def test_force_alone_is_a_gamble_in_the_finale_and_knowledge_plainly_helps(fights):
    finales = [figures for scene, *figures in fights if scene.finale]
    assert finales
    for force, learned in finales:
        for players in force:
            assert force[players].won <= 0.6, players
            assert learned[players].won >= force[players].won + 0.2, players


def test_an_earlier_fight_seldom_kills(fights):
    earlier = {scene.name: force for scene, force, *_ in fights if not scene.finale}
    assert earlier
    for name, force in earlier.items():
        assert max(each.died for each in force.values()) <= 0.1, name
