"""A marker in each secret, and in all that is the GM's alone, must stay where a GM looks."""

import json
import re

import jsonschema
import pytest
import yaml

from rulebook.load.book import load_book
from rulebook.model.book import GAMES
from rulebook.model.problem import ProblemsFound
from rulebook.print.maker import PdfMaker
from rulebook.render.exports import FORMATS, export_files
from rulebook.render.site import render_site
from rulebook.render.starter import starter_files
from tests.support import write_files, write_pack

MARKER = "zqxjv"
PITCH = ("name", "id", "text", "warnings", "players", "running_time")
PROSE = {"text", "truth", "summary", "read_aloud", "found", "want", "when", "problem", "objective"}


def marked(value, key=""):
    if isinstance(value, dict):
        return {name: marked(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [marked(each, key) for each in value]
    return f"{value} {MARKER}" if key in PROSE else value


def secret_pack(folder, game):
    """The starter with every item secret, and its adventure both in the open and secret."""
    lists = {
        "terms": [{"name": f"The {MARKER}", "text": "A word."}],
        "generators": [{"name": "Omens", "lines": {"label": MARKER, "pick": "terms"}}],
    }
    files = starter_files(game, "Test")
    for name, text in files.items():
        if name.endswith(".yml") and name != "pack.yml":
            lists |= yaml.load(text, yaml.BaseLoader)
    [adventure] = lists.pop("adventures")
    secret = {"secret": True, "aliases": MARKER}
    lists = {
        name: [
            item | secret | {"id": f"{MARKER}-{at}", "text": MARKER}
            for at, item in enumerate(items)
        ]
        for name, items in lists.items()
    }
    public = marked(adventure) | {key: adventure[key] for key in PITCH}
    public |= {"id": "open", "notes": f"[[The {MARKER}]]"}
    lists["adventures"] = [public, public | secret | {"id": MARKER, "name": MARKER}]
    spy = f"format: 1\ngame: {game}\nname: {MARKER}\nsecret: yes"
    return write_pack(folder, {"all.yml": yaml.safe_dump(lists), "characters/spy.yml": spy}, game)


@pytest.fixture(scope="module")
def secret_book(tmp_path_factory):
    packs = [secret_pack(tmp_path_factory.mktemp("pack"), game) for game in GAMES]
    return load_book(packs=packs, house=False)


@pytest.fixture(scope="module")
def secret_site(secret_book):
    return render_site(secret_book)


def test_only_the_gms_own_files_hold_a_secret(secret_site):
    holding = {path for path, text in secret_site.files.items() if MARKER in path + text.lower()}
    places = ("secrets", "adventures/open", f"adventures/{MARKER}")
    for_the_desk = {path for path in holding if re.fullmatch(r"adventures/.+\.json", path)}
    assert holding - for_the_desk == {
        path
        for game in GAMES
        for place in places
        for path in (f"{game}/{place}.md", f"api/v1/{game}/{place}.json")
    }
    assert MARKER not in json.dumps(secret_site.menu)


def test_a_page_shows_no_secret_above_its_notice(secret_site):
    for game in GAMES:
        for page in ("secrets", "adventures/open"):
            above, _ = secret_site.files[f"{game}/{page}.md"].split('class="spoilers__text"')
            assert "guards against accidents" in above
            assert MARKER not in above


def test_search_finds_the_pitch(secret_site):
    entries = json.loads(secret_site.files["search/rules.json"])["entries"]
    [entry] = [each for each in entries if each["url"].startswith(f"{GAMES[0]}/adventures/open/")]
    assert entry["text"].startswith("Two lights burn")


def test_no_export_holds_a_secret(secret_book):
    for name in FORMATS:
        assert MARKER not in str(export_files(secret_book, name))


@pytest.mark.feature
def test_no_document_but_an_adventures_own_holds_a_secret(secret_book):
    maker = PdfMaker(secret_book)
    for game, documents in maker.documents.items():
        assert MARKER not in str(list(documents))
        for name in documents:
            assert name.startswith("open") or MARKER not in repr(maker.job(game, name, "a4").work)


@pytest.mark.feature
def test_pdfs_are_made_afresh_when_only_a_scene_changes(starter):
    pack = starter(GAMES[0])
    before = PdfMaker(load_book(packs=[pack.pack], house=False))._book_key
    pack.edit("Six plates", "Seven plates")
    assert PdfMaker(load_book(packs=[pack.pack], house=False))._book_key != before


@pytest.mark.parametrize("game", GAMES)
def test_the_games_file_leads_to_the_whole_adventure(secret_site, game):
    def read(path):
        return json.loads(secret_site.files[path])

    whole = read(read(f"api/v1/{game}.json")["adventures"]["open"]["file"])
    jsonschema.validate(whole, read(f"schema/{game}-adventure.json"))
    assert whole["scenes"][0]["clues"][0]["leads_to"]
    term = re.fullmatch(r"\[\[(.+)\|.+\]\]", whole["notes"])[1]
    assert read(f"api/v1/{game}/secrets.json")["addresses"][term].startswith(f"{game}/secrets/#")


HIDDEN = "monsters: {name: Gug, threat: 1, terror: 1, secret: yes}\n"
MOVE = "moves: {name: Bite, type: monster, text: Ouch.%s}\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HIDDEN + "terms: {name: Pit, text: 'Home of the [[Gug]].'}", "'Gug' is secret"),
        (HIDDEN + MOVE % ", monster: Gug", "'Gug' is secret"),
        (HIDDEN.replace("}", ", moves: Bite}") + MOVE % "", "Bite would give this away"),
    ],
)
def test_nothing_public_may_point_to_a_secret(tmp_path, text, message):
    with pytest.raises(ProblemsFound, match=message):
        load_book(packs=[write_pack(tmp_path, {"a.yml": text})], house=False)


def test_a_pitch_may_not_link_to_a_secret(starter):
    pack = starter("eldritch-world")
    write_files(pack.pack, {"gug.yml": HIDDEN})
    pack.edit("pays for only one.", "pays a [[Gug]].")
    [(_, message)] = pack.problems()
    assert message == "everyone sees the pitch, but 'Gug' is secret."


def test_a_public_monster_does_not_show_its_secret_move(tmp_path):
    pack = write_pack(tmp_path, {"a.yml": MOVE % ", monster: Ghoul, secret: yes"})
    game = load_book(packs=[pack], house=False).games["eldritch-world"]
    assert "bite" not in game.monsters["ghoul"].moves
    assert "bite" in game.with_secrets.monsters["ghoul"].moves
