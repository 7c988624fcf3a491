"""Serving remembers work between edits, and must still give what a new process would build."""

import re
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.support import build_site, copy_book, edit, rulebook_serve, swept, wait_for, write_pack

pytestmark = pytest.mark.feature

NOT_SERVED = re.compile(r"sw\.js|sitemap\.xml.*|\..*|assets/offline/.*")
ONLY_SERVED = re.compile(
    r'<script>\s*var livereload.*?</script>|<(meta name="live-reload"|link rel="canonical").*?>',
    re.DOTALL,
)
DOORS = "tables:\n- name: Doors\n  rows: [Locked, Ajar]\n"


def edits(book, pack):
    """Makes each in turn, and gives a page that will show it."""
    ew, data = book / "content/eldritch-world", book / "data/eldritch-world"
    edit(ew / "cellars.md", "Damp.", "## Stairs\n\nDamp, as are [the attics](attics.md#beams).")
    yield "cellars/", 'href="../attics/#beams"'
    edit(data / "detective.yml", "People pay you", "Widows pay you")
    yield "professions/detective/", "Widows pay you"
    edit(pack / "t.yml", "Ajar]", "Bolted]\n- {name: Gates, rows: Shut}\nrules: {health.base: 25}")
    yield "healing/", "(house 25)"
    edit(ew / "attics.md", "title: Attics", "title: Garrets")
    yield "cellars/", "Garrets"
    edit(data / "detective.yml", "Widows pay you", "[[Nobody]] pays you")
    yield "cellars/", "Your last change has a problem"
    edit(data / "detective.yml", "[[Nobody]] pays you", "Orphans pay you")
    yield "professions/detective/", "Orphans pay you"
    (ew / "attics.md").unlink()
    yield "cellars/", "there is no page"
    edit(ew / "cellars.md", "[the attics](attics.md#beams)", "the drains")
    yield "cellars/", "the drains"
    edit(book / "overrides/partials/colophon.html", "Table safety", "Care at the table")
    yield "cellars/", "Care at the table"


def page(title, text):
    return f"---\ntitle: {title}\nsection: Reference\norder: 591\n---\n\n{text}\n"


def served(address):
    with urlopen(address, timeout=180) as response:
        return response.read()


def tidy(path, content):
    if not path.endswith(".html"):
        return content
    return [line for line in ONLY_SERVED.sub("", content.decode()).splitlines() if line.strip()]


def assert_same_as_built(address, site):
    files = [each.relative_to(site).as_posix() for each in site.rglob("*") if each.is_file()]
    assert len(files) > 300
    for path in (each for each in files if not NOT_SERVED.fullmatch(each)):
        assert tidy(path, served(address + path)) == tidy(path, (site / path).read_bytes()), path


@pytest.mark.parametrize("after_each", [False, *swept(True)])
def test_after_edits_of_every_kind_the_served_site_is_a_full_build(tmp_path, after_each):
    book, pack = copy_book(tmp_path / "book"), write_pack(tmp_path / "pack", {"t.yml": DOORS})
    edit(book / "mkdocs.yml", "house: true", "house: true\n      pdf: false")
    (book / "content/eldritch-world/cellars.md").write_text(page("Cellars", "Damp."))
    (book / "content/eldritch-world/attics.md").write_text(page("Attics", "## Beams"))
    options = ("--book", book, "--pack", pack)
    with rulebook_serve(*options) as address:
        for path, text in edits(book, pack):
            wait_for(f"{address}eldritch-world/{path}", text)
            if after_each and b"Your last change" not in served(address):
                assert_same_as_built(address, build_site(tmp_path / "site", *options))
        assert_same_as_built(address, build_site(tmp_path / "site", *options))
        with pytest.raises(HTTPError, match="404"):
            served(f"{address}eldritch-world/attics/")
