"""A pack's text is data: whatever it holds reaches the reader as the same text."""

from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.load.book import load_book
from rulebook.model.problem import ProblemsFound
from rulebook.render.escape import inert
from rulebook.render.markdown import page_parser
from rulebook.render.pages import render_pages
from tests.render.markup_pack import MARKUP
from tests.support import write_pack


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.links, self.attributes = "", set(), [], set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}
        self.links += [value for name, value in attributes if name == "href"]

    def handle_data(self, data):
        self.text += data


def test_no_page_holds_a_packs_markup(pack_site):
    for file in pack_site.rglob("*.html"):
        page = Read(file.read_text())
        assert "x-tag" not in page.tags, file
        assert "onclick" not in page.attributes, file
        assert not any(link.startswith("javascript") for link in page.links), file


def test_an_item_reads_as_it_was_written(pack_site):
    page = Read((pack_site / "eldritch-world/tables/odd/index.html").read_text())
    assert page.text.count(MARKUP) >= 3
    assert "<x-tag> Pack" in page.text


def test_a_page_keeps_its_markdown_and_links_but_runs_nothing(pack_site):
    page = Read((pack_site / "eldritch-world/packs/x-tag-pack/lore/index.html").read_text())
    assert "<x-tag onclick='c'>{{ 7*7 }}</x-tag>" in page.text
    assert ">>> 1\n2" in page.text
    assert "**" not in page.text
    assert "https://example.org/" in page.links
    assert "../../../../eldritch-world/tables/odd/#table-odd" in page.links
    assert "../../../../eldritch-world/packs/x-tag-pack/next/" in page.links


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[a](ftp://example.org/)", "neither an http"),
        ("[a](//example.org/)", "neither an http"),
        ("[a](missing.md)", "neither an http"),
        ("![a](https://example.org/a.png)", "is outside the pack"),
        ("[[Nowhere at all]]", "nothing is called"),
    ],
)
def test_other_links_are_refused_at_their_line(tmp_path, text, message):
    pack = write_pack(tmp_path, {"lore.md": f"# Lore\n\n{text}\n"})
    with pytest.raises(ProblemsFound, match=rf"lore\.md:3:\d+: .*{message}"):
        render_pages(load_book(packs=[pack], house=False))


@given(st.text("<>&\"'*_`[](){}#|\\!?^:-+=~.1 a", min_size=1).map(str.strip))
def test_escaped_text_survives_markdown(text):
    page = Read(page_parser().convert(str(inert(text))))
    assert page.tags <= {"p"}
    assert page.text == text
