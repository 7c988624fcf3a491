"""Packs with every kind of entry that a printed book has."""

import json
import re

import pytest

from rulebook.load.book import load_book
from rulebook.model.problem import ProblemsFound
from rulebook.print.maker import PdfMaker
from rulebook.render.pages import render_pages
from rulebook.render.search.prose import prose
from rulebook.render.site import render_site
from tests.print import reading
from tests.support import ROOT, write_pack

EW, AC = "eldritch-world", "achtung-cthulhu"
PACKS = sorted(ROOT.glob("tests/games/*/full-book"))


@pytest.fixture(scope="module")
def full():
    return load_book(packs=PACKS, house=False)


@pytest.fixture(scope="module")
def rendered(full):
    return render_site(full)


@pytest.mark.parametrize(
    ("page", "phrases"),
    [
        (f"{AC}/weapons", ["Focus. Long Guns", "Made in Graz, Steyr", "Weight Bulky", "Speed 3"]),
        (f"{AC}/weapons", ["Qualities. Icebound", "after a night outdoors", "Restriction 1"]),
        (f"{AC}/talents", ["Requires Athletics 3"]),
        (f"{AC}/spells", ["Flawed. It fills your own zone too."]),
        (f"{AC}/making-an-agent", ["+2 Agility, +1 Athletics, −1 Brawn", "Home The Silvretta"]),
        (f"{AC}/secrets", ["Edge Notched"]),
        (f"{EW}/professions/eel-catcher", ["Income Meagre", "Starting Moves", "The Keeper acts."]),
        (f"{EW}/monsters", ["You lose a boot.", "Habitat Dykes"]),
    ],
)
def test_pages_show_every_key(rendered, page, phrases):
    text = " ".join(prose(rendered.files[f"{page}.md"]).split())
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_picture_is_one_file_for_every_page_and_the_json(rendered):
    game = json.loads(rendered.files[f"api/v1/{AC}.json"])
    picture = game["weapons"]["avalanche-rifle"]["picture"]
    assert rendered.pictures[picture["src"]][8:12] == b"WEBP"
    for page, alt in [
        ("weapons", "A peak under a red sun"),
        ("weapons", "Motor Sledge"),
        ("packs/mountain-book/pass", "The summit, from the hut"),
    ]:
        assert f'{picture["src"]}" alt="{alt}"' in rendered.files[f"{AC}/{page}.md"]
    assert not any("data:image/webp" in text for text in rendered.files.values())


def test_search_knows_details(rendered):
    assert "silvretta" in rendered.files["search/rules.json"].lower()


def test_a_heading_that_repeats_the_title_has_its_own_id(rendered):
    [anchor] = re.findall(r'<h2 id="(.*?)"', rendered.files[f"{AC}/packs/mountain-book/pass.md"])
    assert anchor != "the-pass"


def test_moves_in_line_belong_to_their_owner_and_keep_its_secret(full):
    game = full.games[EW]
    assert game.monsters["fen-pike"].moves == ("fen-pike-bite",)
    assert game.with_secrets.moves["lantern-man-bite"].type == "monster"
    assert "lantern-man-bite" not in game.moves


def test_given_moves_are_known_and_are_not_among_the_choices(full):
    game = full.games[EW]
    own, who = game.professions["eel-catcher"], game.character_model.model_construct
    assert [move.name for move in game.moves_of(own, "basic")] == ["Set a Trap"]
    assert game.moves_known(who(profession="eel-catcher")) == ("eel-catcher-read-the-water",)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.yml": "gear: {name: A, Weight: 2}"}, r"unknown key 'Weight'.*details: \{Weight"),
        ({"a.yml": "archetypes: {name: A, bonuses: {agilty: 1}}"}, "Did you mean 'agility'"),
        ({"a.yml": "weapons: {name: A, stress: 1, qualities: Odd}"}, "no quality 'Odd'"),
        ({"a.md": "A\n\n![A map](map.png)"}, r"a\.md:3:\d+: 'map.png' is not in this pack"),
    ],
)
def test_a_mistake_says_how_to_mend_it(tmp_path, files, message):
    with pytest.raises(ProblemsFound, match=message):
        render_pages(load_book(packs=[write_pack(tmp_path, files, AC)], house=False))


@pytest.mark.parametrize(
    ("game", "name", "phrase", "pictures"),
    [
        (AC, "weapon-cards", "Graz, Steyr", 1),
        (AC, "vehicle-cards", "Motor Sledge", 1),
        (AC, "gear-cards", "Restriction 1", 0),
        (EW, "eel-catcher", "The Keeper acts.", 0),
    ],
)
def test_paper_shows_them(full, made, game, name, phrase, pictures):
    printed = made(PdfMaker(full), game, name, "a4")
    assert not printed.warnings
    [page] = reading.reader(printed.pdf).pages
    assert reading.squeezed(phrase) in reading.squeezed(page.extract_text())
    assert len(page.images) == pictures
