"""What the rendered site gives a reader."""

import gzip
import json
import re

import pytest

from rulebook.render.markdown import page_parser
from rulebook.render.site import render_site


@pytest.fixture(scope="module")
def rendered(book):
    return render_site(book)


@pytest.fixture(scope="module")
def card_files(book, rendered):
    return [rendered.files[f"cards/{game_id}.json"] for game_id in book.games]


@pytest.fixture(scope="module")
def cards(card_files):
    return {key: card for file in card_files for key, card in json.loads(file).items()}


def test_every_linked_rule_has_a_card_with_no_id_and_no_loose_link(book, rendered, cards):
    pages = [text for path, text in rendered.files.items() if path.endswith(".md")]
    linked = set(re.findall(r'data-item="([^"]+)"', "".join([*pages, *cards.values()])))
    secret = {item.id for game in book.games.values() for item in game.secrets}
    assert linked - secret == set(cards)
    assert not re.findall(r' id="|="(?:item|site):', "".join(cards.values()))


def test_a_short_rules_card_has_its_figure(cards):
    assert ">2</span>&nbsp;Momentum" in cards["achtung-cthulhu/spend/create-truth"]
    assert "3&#43; zones" in cards["achtung-cthulhu/range/extreme"]


def test_the_cards_add_little_to_the_offline_download(card_files):
    assert sum(len(gzip.compress(file.encode())) for file in card_files) < 50_000


def test_each_game_has_one_house_section_and_names_its_cheat_sheet(book, rendered):
    menus = {title: menu for entry in rendered.menu for title, menu in entry.items()}
    for game in book.games.values():
        sections = [title for entry in menus[game.about.name] for title in entry]
        assert [title for title in sections if "House" in title] == ["House content"]
        assert f"{game.about.name} cheat sheet" in rendered.files[f"{game.id}/cheat-sheet.md"]


def test_a_proof_says_what_it_is_and_is_no_box(rendered):
    html = page_parser().convert(rendered.files["eldritch-world/dread.md"])
    assert re.search(r'<details class="proof">\s*<summary>The Python test behind this', html)


def test_search_does_not_take_a_filter_for_a_rule(rendered):
    assert "As listed" in rendered.files["achtung-cthulhu/foes.md"]
    index = [text for path, text in rendered.files.items() if path.startswith("search/")]
    assert index
    assert not any("As listed" in text for text in index)
