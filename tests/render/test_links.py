"""Every link in the built HTML, whoever wrote it, leads somewhere."""

from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class Links(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.links = [], set()
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.ids += [value for name, value in attributes if name == "id"]
        self.links |= {value for name, value in attributes if name in ("href", "src")}


def faults(site):
    pages = {file: Links(file) for file in site.rglob("index.html")}
    for file, page in pages.items():
        yield from ((file, f"two ids {name}") for name in set(page.ids) if page.ids.count(name) > 1)
        for link in page.links:
            parts = urlsplit(link)
            if parts.scheme in ("https", "data"):
                continue
            target = (file.parent / unquote(parts.path)).resolve()
            target = target / "index.html" if target.is_dir() else target
            # A fragment with "=" is a tool's own state, not an anchor.
            anchor = parts.fragment if "=" not in parts.fragment and target in pages else ""
            inside = target.is_relative_to(site.resolve()) and target.exists()
            if not inside or (anchor and anchor not in pages[target].ids):
                yield file, link


def test_no_broken_link(site):
    assert list(faults(site)) == []


def test_no_broken_link_with_the_pdfs(full_site):
    assert list(faults(full_site)) == []


def test_the_site_without_house_content_is_whole(pack_site):
    assert list(faults(pack_site)) == []
    assert not list(pack_site.glob("*/house"))
    assert not any(
        '"source":"house"' in file.read_text() for file in pack_site.glob("api/**/*.json")
    )


def test_a_broken_link_is_seen(tmp_path):
    (tmp_path / "index.html").write_text('<a href="gone/"></a><a href="#nowhere"></a>')
    assert sorted(link for _, link in faults(tmp_path)) == ["#nowhere", "gone/"]
