"""Links: `[[Flee]]` to an item, then every address made relative to its page."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from markdown.extensions.toc import slugify as heading_id
from markupsafe import Markup

from rulebook.model.book import Book
from rulebook.model.fields import LINK, link_label
from rulebook.model.problem import Problem
from rulebook.model.words import hint
from rulebook.render.context import Context
from rulebook.render.escape import item_link
from rulebook.render.sources import Page

_CODE = re.compile(r"^ *(`{3,}).*?^ *\1$|`[^`\n]+`", re.DOTALL | re.MULTILINE)
_WIKI = re.compile(r"\[\[[^\[\]]+\]\]")
_PAGE_LINK = re.compile(r"\]\(([\w./-]*\.md|(?=#))(?:#([\w-]+))?\)")
PENDING = re.compile(r'\b(href|src)="(item|site):([^"]*)"')
"""An address that is not yet relative: `item:<id>`, or `site:<path from the root>`."""


def link_items(page: Page, context: Context, problems: list[Problem]) -> str:
    """The page's Markdown with each `[[name]]` outside code turned into a link."""

    def replace(match: re.Match[str]) -> str:
        # A link may wrap across lines, and escapes its bar inside a table.
        link = LINK.fullmatch(" ".join(match[0].replace("\\|", "|").split()))
        if link is None or match[0].lstrip().startswith("`"):
            return match[0]
        try:
            return item_link(context.find(link[1]).id, Markup(link_label(link)))
        except ValueError as error:
            problems.append(page.source.problem(match[0], str(error)))
            return match[0]

    return re.sub(f"{_CODE.pattern}|{_WIKI.pattern}", replace, page.markdown, flags=_CODE.flags)


def resolve(page: Page, addresses: Mapping[str, str]) -> str:
    """The page's Markdown with relative addresses, so the site works under any sub-path."""
    up = "../" * page.address.count("/")

    def replace(match: re.Match[str]) -> str:
        address = addresses[match[3]] if match[2] == "item" else match[3]
        if address.startswith(f"{page.address}#"):
            return f'{match[1]}="{address.removeprefix(page.address)}"'
        return f'{match[1]}="{up + address or "./"}"'

    return PENDING.sub(replace, page.markdown)


def broken_links(pages: list[Page]) -> Iterator[Problem]:
    """Markdown links to a page or heading that is not there."""
    by_path = {page.path: page for page in pages}
    for page in pages:
        for link in _PAGE_LINK.finditer(_CODE.sub("", page.markdown)):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), link[1]))
            target = by_path.get(path) if link[1] else page
            if target is None:
                message = f"there is no page '{path}'. {hint(path, by_path)}"
                yield page.source.problem(link[0], message)
            elif link[2] and link[2] not in (ids := _ids(target.markdown)):
                message = f"'{target.path}' has no anchor '{link[2]}'. {hint(link[2], ids)}"
                yield page.source.problem(link[0], message)


def broken_answers(book: Book, pages: list[Page]) -> Iterator[Problem]:
    """Questions for a page or heading that is not there."""
    by_address = {page.address: page for page in pages}
    items = {item.id for game in book.games.values() for item in game.items()}
    for answer in book.answers:
        address, _, anchor = answer.target.partition("#")
        if answer.target in items:
            continue
        if address not in by_address:
            advice = hint(address, by_address)
            yield Problem(*answer.place, f"there is no page '{address}'. {advice}")
        elif anchor and anchor not in (ids := _ids(by_address[address].markdown)):
            advice = hint(anchor, ids)
            yield Problem(*answer.place, f"'{address}' has no anchor '{anchor}'. {advice}")


@lru_cache(maxsize=500)
def _ids(markdown: str) -> list[str]:
    explicit = re.findall(r'(?:\bid="|\{:? *#)([\w-]+)', markdown)
    headings = re.findall(r"(?m)^#+ ([^{\n]+)$", markdown)
    return explicit + [heading_id(Markup(heading).striptags(), "-") for heading in headings]
