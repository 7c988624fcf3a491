"""A pack's Markdown, as people write it, and the manual's reference to a pack's keys."""

import json

import pytest

from rulebook.load.book import load_book
from rulebook.model.book import GAMES
from rulebook.render.pack_keys import pack_keys
from rulebook.render.pack_pages import pack_pages
from rulebook.render.pages import Pages, render_pages
from rulebook.render.schemas import pack_file_schema
from rulebook.render.search import search_files
from tests.support import write_pack


@pytest.fixture
def read(tmp_path):
    def pages(files):
        book, problems = load_book(packs=[write_pack(tmp_path, files)], house=False), []
        found = {page.path.rpartition("/")[2]: page for page in pack_pages(book, False, problems)}
        return found, [f"{each.line}:{each.column}: {each.message}" for each in problems]

    return pages


@pytest.mark.parametrize(
    "text",
    [
        "# The *Marsh*\n\nWet.",
        "The Marsh\n===\n\nWet.",
        "---\ntitle: The Marsh\ntags: [a]\n---\nWet.",
        '---\nTitle: "The Marsh"\n---\n\n# The Marsh\n\nWet.',
    ],
)
def test_a_title(read, text):
    page = read({"a.md": text})[0]["a.md"]
    assert page.title == "The Marsh"
    assert '<div class="pack-page"><p>Wet.</p>' in page.markdown


def test_every_page_gets_an_address_of_its_own(read):
    pages, problems = read(dict.fromkeys(["about.md", "index.md", "Море.md", "Лес.md"], "Text."))
    assert not problems
    assert sorted(pages) == ["about-2.md", "about.md", "index.md", "page-2.md", "page.md"]


def test_a_links_bar_survives_tables_and_code(read):
    html = read({"a.md": "| A |\n|---|\n| [[Flee|run]] |\n\n`[[a|b]]`"})[0]["a.md"].markdown
    assert ">run</a></td>" in html
    assert "&#91;&#91;a|b&#93;&#93;" in html


def test_each_broken_link_is_named_at_its_own_place(read):
    text = "# A\n\n[[Flee]] [ok](#море)\n\n## Море\n\nSee [[Fleee]].\n\n[x](B.md#tids)\n"
    link, heading = read({"a.md": text, "b.md": "## Tides"})[1]
    assert link.startswith("7:7: nothing is called 'Fleee'")
    assert heading == "9:5: b.md has no heading 'tids'. Did you mean 'tides'?"


def test_search_marks_a_page_with_its_pack(tmp_path):
    book = load_book(packs=[write_pack(tmp_path, {"a.md": "# The Marsh"})], house=False)
    rendered = render_pages(book)
    ours = Pages([page for page in rendered.pages if page.pack], rendered.addresses)
    entries = json.loads(search_files(book, ours)["search/rules.json"])["entries"]
    assert [each["source"] for each in entries if each["name"] == "The Marsh"] == ["Test Pack"]


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_gives_every_key_of_every_list(game):
    shapes = {shape.title: shape for shape in pack_keys(game) + pack_keys() if shape.is_item}
    schema = pack_file_schema(game)
    assert set(shapes) == set(schema["properties"])
    for name, held in schema["properties"].items():
        model = schema["$defs"][held["items"]["$ref"].rpartition("/")[2]]
        keys = set(model.get("anyOf", [model])[0]["properties"])
        common = {"id", "name", "text", "aliases", "secret", "details", "picture"}
        assert {key.name for key in shapes[name].keys} == keys - common
