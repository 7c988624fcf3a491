"""A pack's part of the site: its list of contents, and its own pages."""

from collections.abc import Iterator
from pathlib import Path

from rulebook.model.book import Book
from rulebook.model.game import Game, Pack
from rulebook.model.item import HOUSE
from rulebook.model.problem import Problem
from rulebook.render.context import Context
from rulebook.render.escape import inert
from rulebook.render.pack_markdown import read_pages
from rulebook.render.sources import FrontMatter, Page, PageSource

_ORDER = 9000


def pack_pages(book: Book, paper: bool, problems: list[Problem]) -> Iterator[Page]:
    for game in book.games.values():
        context = Context(book, game, paper)
        for pack in game.packs:
            name = "House content" if pack.name == HOUSE else pack.name
            written = [page for page in book.pack_pages if page.pack == pack]
            pages = []
            for each in read_pages(written, game.catalogue, paper):
                problems += each.problems
                about = each.front.get("description", "")
                front = FrontMatter(
                    title=each.title, description=about, section=name, order=_ORDER + 1
                )
                html = context.part("pack-page", pack=pack, html=each.html)
                pages.append(page := _page(game, pack, each.page.slug, each.page.file, front, html))
                page.pictures = tuple(each.pictures.values())
            items = [item for item in game.items() if item.source == pack.name]
            # The book's own house pages share the section, and this page closes it.
            title = "Index of house content" if pack.name == HOUSE else name
            front = FrontMatter(title=title, section=name, order=_ORDER, book=False)
            html = context.part("pack", pack=pack, items=items, pages=pages)
            yield from (*pages, _page(game, pack, "index", book.root, front, html))


def _page(game: Game, pack: Pack, slug: str, file: Path, front: FrontMatter, html: str) -> Page:
    path, markdown = f"{pack.folder}/{slug}.md", f"# {inert(front.title)}{html}"
    return Page(path, front.title, PageSource(file, "", front), game, None, markdown, pack.name)
