"""What must be true of every PDF on the site."""

import re
from itertools import pairwise

import pytest
from PIL import Image, ImageStat

from rulebook.load.book import load_book
from rulebook.print.document import RECORDS, preview_path
from rulebook.print.maker import PdfMaker
from tests.print import reading

MAKER = PdfMaker(load_book())
POINTS = {"a4": (595, 842), "letter": (612, 792)}
FAMILIES = ("Crimson-Pro", "Josefin-Sans", "League-Gothic", "Courier-Prime", "Marck-Script")


def paths():
    """One document from each template is a feature test. The rest, and the long ones, are swept."""
    seen = {("book", False), ("", True)}
    for path, (game_id, name, paper) in MAKER.paths.items():
        document = MAKER.documents[game_id][name]
        kind = document.template, bool(document.parts)
        is_first = paper == "a4" and not {kind, (game_id, kind)} & seen
        yield pytest.param(path, marks=() if is_first else pytest.mark.sweep)
        seen.add((game_id, kind))


@pytest.fixture(scope="module", params=list(paths()))
def path(request):
    """Its scope keeps the tests of one PDF together, so that it is parsed once."""
    return request.param


@pytest.fixture
def pdf(path, made, request):
    if request.node.get_closest_marker("sweep"):
        return (request.getfixturevalue("full_site") / path).read_bytes()
    finished = made(MAKER, *MAKER.paths[path])
    assert finished.warnings == ()
    return finished.pdf


def about(path):
    game_id, name, paper = MAKER.paths[path]
    return MAKER.book.games[game_id], MAKER.documents[game_id][name], paper


def test_it_is_tagged_and_titled_on_the_right_paper(path, pdf):
    game, document, paper = about(path)
    file = reading.reader(pdf)
    for page in file.pages:
        assert tuple(sorted(map(round, page.mediabox[2:]))) == POINTS[paper]
    assert file.metadata.title == f"{document.title} · {game.about.name}"
    assert file.root_object["/Lang"] == "en-GB"
    assert file.root_object["/MarkInfo"]["/Marked"]
    tagged = file.root_object["/StructTreeRoot"]["/ParentTree"]["/Nums"][::2]
    owners = [page["/StructParents"] for page in file.pages]
    owners += [widget["/StructParent"] for widget in reading.widgets(pdf)]
    assert len(set(owners)) == len(owners)
    assert set(owners) <= set(tagged)
    if document.layouts:
        assert len(file.pages) <= max(pages for _, pages in document.layouts)


def test_it_gives_credit_and_its_source(path, pdf):
    game, document, _ = about(path)
    text = reading.text(pdf)
    source = document.item.source if document.item else "printed"
    for words in (game.about.credit, "unofficial", game.about.original):
        assert reading.squeezed(words) in text
    assert source == "printed" or source in text
    assert "[[" not in text


def test_its_type_is_ours_embedded_and_legible(pdf):
    fonts = reading.poppler("pdffonts", pdf, "-").decode().splitlines()[2:]
    assert fonts
    for font in fonts:
        assert re.match(rf"\w+\+({'|'.join(FAMILIES)}).* yes +\w+ +yes", font)
    assert min(reading.type_sizes(pdf)) >= 8


def test_it_keeps_its_margins_and_spares_ink(pdf):
    margin = 10 / 25.4 * 50 - 1.5
    pages = reading.chromium_pictures(pdf, dpi=50)
    for number, page in enumerate(pages, 1):
        left, top, right, bottom = reading.inked(page)
        assert min(left, top, page.width - right, page.height - bottom) >= margin, number
        assert 1 - ImageStat.Stat(page).mean[0] / 255 < 0.14, number


def test_its_fields_are_labelled_and_in_reading_order(path, pdf):
    widgets = reading.widgets(pdf)
    assert sorted(w["/T"] for w in widgets) == sorted(reading.reader(pdf).get_fields() or {})
    assert widgets or about(path)[1].group != RECORDS
    for widget in widgets:
        left, bottom, right, top = widget["/Rect"]
        assert widget["/TU"].strip() and "/AP" in widget
        assert left < right and bottom < top
        assert widget["/DA"].split()[0] in reading.form_fonts(pdf)
    for page in reading.reader(pdf).pages:
        assert page["/Tabs"] == "/S"
        boxes = [note["/Rect"] for note in page.get("/Annots", ()) if "/T" in note]
        for this, following in pairwise(boxes):
            is_below, is_beside = following[3] <= this[1] + 1, following[0] >= this[2] - 1
            assert is_below or is_beside


def test_nothing_overflows_or_lacks_a_glyph(full_site):
    made = MAKER.make_all()
    assert {path: each.warnings for path, each in made.items() if each.warnings} == {}


def test_the_list_shows_every_document_with_its_picture_and_facts(full_site):
    html = (full_site / "print/index.html").read_text()
    for path, (game_id, name, paper) in MAKER.paths.items():
        entry = re.search(rf'id="{game_id}-{name}".*?</li>', html)[0]
        assert f'href="../{path}"' in entry
        if paper == "a4":
            pages = len(reading.reader((full_site / path).read_bytes()).pages)
            assert re.search(rf">(Pages: )?{pages} (page|on A4).* [kM]B<", entry)
            assert f'src="../{preview_path(game_id, name)}"' in entry
            assert reading.inked(Image.open(full_site / preview_path(game_id, name)).convert("L"))


def test_records_are_linked_from_their_pages(full_site):
    for page, name in {
        "eldritch-world/professions/detective": "eldritch-world-detective",
        "eldritch-world/ready-characters": "eldritch-world-ready-hester-voss",
        "achtung-cthulhu/ready-characters": "achtung-cthulhu-ready-odile-peyrac",
    }.items():
        assert f"print/{name}-letter.pdf" in (full_site / page / "index.html").read_text()


def test_a_site_without_pdfs_links_to_none(site):
    assert not list(site.rglob("*.pdf"))
    assert "without its PDFs" in (site / "print/index.html").read_text()
    for page in site.rglob("*.html"):
        assert not re.search(r'(href|src)="[^":]*\.(pdf|webp)"', page.read_text()), page
