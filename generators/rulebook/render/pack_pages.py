"""A pack's pages. Its Markdown is made into HTML here, so that the site's parser never reads it."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from rulebook.model.book import Book, PackPage
from rulebook.model.fields import LINK, link_label
from rulebook.model.game import Game, Pack
from rulebook.model.item import HOUSE
from rulebook.model.problem import Problem
from rulebook.model.words import hint, slugify
from rulebook.render.context import Context
from rulebook.render.escape import inert, inline
from rulebook.render.sources import FrontMatter, Page, Source

_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_TITLE = re.compile(r"\A\s*(?:---\n(?:.*\n)*?---\n\s*)?# +(.+?)[ #]*$", re.MULTILINE)
_ORDER = 9000


def pack_pages(book: Book, paper: bool, problems: list[Problem]) -> Iterator[Page]:
    """A contents page for each pack, then the pack's own."""
    for game in book.games.values():
        for pack in game.packs:
            written = [page for page in book.pack_pages if page.pack == pack]
            pages = [_page(game, pack, each.file, each.markdown, each.slug) for each in written]
            by_file = {page.source.file.as_posix(): page for page in pages}
            context = Context(book, game, paper)
            for number, (each, page) in enumerate(zip(written, pages, strict=True)):
                if any(page.path == other.path for other in pages[:number]):
                    problems.append(Problem(each.file, 1, 1, "another page has this name."))
                html = _html(each, page, by_file, problems)
                page.markdown = _titled(page, context.part("pack-page", pack=pack, html=html))
                yield page
            index = _page(game, pack, book.root, "", None)
            items = [item for item in game.items() if item.source == pack.name]
            index.markdown = _titled(
                index, context.part("pack", pack=pack, items=items, pages=pages)
            )
            yield index


def _titled(page: Page, html: str) -> str:
    return f"# {inert(page.title)}{html}"


def _page(game: Game, pack: Pack, file: Path, text: str, slug: str | None) -> Page:
    heading = _TITLE.match(text)
    name = "House content" if pack.name == HOUSE else pack.name
    title = name if slug is None else heading[1][:200] if heading else file.stem.capitalize()
    path = "index" if slug is None else "about" if slug == "index" else slug
    front = FrontMatter(title=title, section=name, order=_ORDER + bool(slug), book=bool(slug))
    folder = f"{game.id}/packs/{slugify(pack.name)}"
    return Page(f"{folder}/{path}.md", title, Source(file, text, front), game)


def _html(each: PackPage, page: Page, pages: dict[str, Page], problems: list[Problem]) -> Markup:
    # A link's bar would otherwise end a table cell.
    text = LINK.sub(lambda link: re.sub(r"(?<!\\)\|", r"\\|", link[0]), each.markdown)
    tokens = _PARSER.parse(_TITLE.sub("", text, count=1))
    for number, block in enumerate(tokens):
        if block.type == "heading_open":
            block.attrSet("id", slugify(tokens[number + 1].content) or f"part-{number}")
        if block.tag == "h1":
            block.tag = "h2"
        for token in block.children or ():
            try:
                _make_safe(token, page, pages)
            except ValueError as error:
                written = unquote(str(token.attrGet("href") or token.attrGet("src") or "[["))
                problems.append(page.source.problem(written, str(error)))
    html = _PARSER.renderer.render(tokens, _PARSER.options, {})
    return Markup(re.sub(r"[\n`\[\]]", lambda mark: f"&#{ord(mark[0])};", html))


def _make_safe(token: Token, page: Page, pages: dict[str, Page]) -> None:
    if token.type == "image":
        raise ValueError("a pack's page cannot show a picture. Remove the '!' to link to it.")
    if token.type == "link_open":
        token.attrSet("href", _address(str(token.attrGet("href")), page, pages))
    elif token.type == "text" and page.game and LINK.search(token.content):
        find = page.game.catalogue.id
        text = LINK.sub(lambda link: f"[[{find(link[1])}|{link_label(link)}]]", token.content)
        token.type, token.content = "html_inline", inline(text)


def _address(written: str, page: Page, pages: dict[str, Page]) -> str:
    if re.match(r"(?i)https?://|#", written):
        return written
    path, mark, fragment = unquote(written).partition("#")
    file = posixpath.normpath(posixpath.join(page.source.file.parent.as_posix(), path))
    if file not in pages:
        names = (posixpath.basename(name) for name in pages)
        raise ValueError(
            f"'{written}' is neither an http(s) address nor a page of this pack. "
            f"Link to a rule with [[its name]]. {hint(path, names)}"
        )
    return f"site:{pages[file].address}{mark}{slugify(fragment)}"
