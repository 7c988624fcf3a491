"""Adventures on paper."""

import json

import pytest

from rulebook.load.book import load_book
from rulebook.model.fields import plain
from rulebook.print.document import pdf_path
from rulebook.print.document_list import list_documents, record_names
from rulebook.print.job import PAPERS
from rulebook.print.maker import PdfMaker
from rulebook.render.starter import starter_files
from tests.print import reading, shown
from tests.render.awkward_props import HOUSE, LONG, MAPS, WORDS
from tests.support import edit, write_files

EW, AC = "eldritch-world", "achtung-cthulhu"


def said(text):
    return reading.squeezed(plain(text))


def awkward_pack(folder, game_id):
    """The starter, with every kind of handout, a crowded map and a map with secrets."""
    pack = write_files(folder, starter_files(game_id, "Test"))
    (adventure,) = load_book(packs=[pack], house=False).games[game_id].adventures.values()
    words = WORDS | {"rows": [[LONG, "W" * 90, "$4.10"]] * 3, "stamp": LONG, "notes": "A lie."}
    more = {
        "part_of": adventure.name,
        "handouts": [
            {"name": f"Forged {kind}", "kind": kind, **words}
            for kind in ("letter", "telegram", "cutting", "order", "ledger")
        ],
        "maps": [{"name": "Mill", "zones": HOUSE}, MAPS[2].model_dump(exclude_defaults=True)],
    }
    return write_files(pack, {"more.yml": json.dumps(more, ensure_ascii=False)}), adventure.slug


@pytest.mark.parametrize(
    ("game_id", "paper"), [(EW, "letter"), pytest.param(AC, "a4", marks=pytest.mark.sweep)]
)
def test_a_packs_adventure_prints_whole_and_keeps_its_secrets(tmp_path, made, game_id, paper):
    pack, slug = awkward_pack(tmp_path, game_id)
    maker = PdfMaker(load_book(packs=[pack], house=False))
    game = maker.book.games[game_id]
    adventure, booklet = game.adventures[slug], made(maker, game_id, slug, paper)
    assert booklet.warnings == ()
    title, overview, *rest = pages = shown.pages(booklet.pdf)

    assert said(adventure.text) in title
    assert not any(said(scene.name) in title for scene in adventure.scenes)
    assert said(adventure.truth) in overview
    assert all(said(scene.read_aloud) in "".join(rest) for scene in adventure.scenes)
    foes = [each.item(game.with_secrets) for each in adventure.scenes[-1].fight.foes]
    assert shown.not_whole(foes, pages) == []

    first = next(at for at, page in enumerate(pages) if "handout1" in page)
    gms, players = "".join(pages[:first]), "".join(pages[first:])
    assert f"handoutsfortheplayers(p.{first + 1})" in reading.text(booklet.pdf)
    assert not any(page.count("harbourtrust") > 1 for page in pages)
    assert players.count("twelve,lastnight.") == 5
    assert "copperpans" in players
    for secret in ("crypt", "bookcase", "poison", "forged", "alie."):
        assert secret in gms
        assert secret not in players


def test_an_adventure_named_like_another_document_still_comes_on_game_night(tmp_path):
    pack = write_files(tmp_path, starter_files(EW, "Test"))
    book = load_book(packs=[pack], house=False)
    edit(pack / "adventure.yml", f"id: {next(iter(book.games[EW].adventures))}", "id: screen")
    documents = list_documents(load_book(packs=[pack], house=False))[EW]
    assert documents["game-night"].parts[:3] == ("checklist", "adventure-screen", "screen")
    assert "adventure-screen" not in record_names(documents).values()


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game_id", [EW, AC])
def test_our_adventure_has_a_one_page_overview_and_comes_on_game_night(
    full_site, book, game_id, paper
):
    adventure = next(iter(book.games[game_id].adventures.values()))
    booklet, night = (
        shown.pages((full_site / pdf_path(game_id, name, paper)).read_bytes())
        for name in (adventure.slug, "game-night")
    )
    assert said(adventure.truth)[:40] in booklet[1]
    assert f"maps:{said(adventure.maps[0].name)}" in booklet[1]
    assert night[1 : len(booklet) + 1] == booklet
    page = full_site / game_id / "adventures" / adventure.slug / "index.html"
    assert pdf_path(game_id, adventure.slug, paper) in page.read_text()
    assert adventure.scenes[0].name not in (full_site / "print/index.html").read_text()
