"""The site's menu, from each page's folder, section and order."""

from typing import Any

from markupsafe import escape

from rulebook.model.book import Book
from rulebook.render.sources import Page

Menu = list[dict[str, Any]]
"""Titles, as HTML, to a page's path or to another menu."""


def navigation(book: Book, pages: list[Page]) -> Menu:
    """One top entry a folder. A folder's index page gives its place in the order."""
    folders: dict[str, list[Page]] = {}
    public = (page for page in pages if not page.is_secret)
    for page in sorted(public, key=lambda page: page.source.front.order):
        folders.setdefault(page.path.partition("/")[0], []).append(page)
    games = [folders.pop(game_id) for game_id in book.games]
    home, *others = folders.values()
    return [_entry(group) for group in (home, *games, *others)]


def _entry(pages: list[Page]) -> dict[str, Any]:
    first = pages[0]
    if len(pages) == 1 and not first.game:
        return _leaf(first)
    menu: Menu = []
    sections: dict[str, Menu] = {}
    for page in pages:
        section = page.source.front.section
        if section and section not in sections:
            menu.append({str(escape(section)): sections.setdefault(section, [])})
        sections.get(section, menu).append(_leaf(page))
    return {str(escape(first.game.about.name if first.game else first.title)): menu}


def _leaf(page: Page) -> dict[str, Any]:
    return {str(escape(page.title)): page.path}
