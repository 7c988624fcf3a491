"""The whole site as `{path: content}`. Written to disk, it is a plain Markdown site."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from markupsafe import escape

from rulebook.model.book import Book
from rulebook.render.api import api_files
from rulebook.render.desk_notes import desk_note_files
from rulebook.render.exports import download_files
from rulebook.render.links import resolve
from rulebook.render.navigation import Menu, navigation
from rulebook.render.pages import Pages, render_pages
from rulebook.render.previews import preview_files
from rulebook.render.props import prop_files
from rulebook.render.schemas import schema_files
from rulebook.render.search import search_files
from rulebook.render.sheet_data import sheet_data_files
from rulebook.render.sources import Page


@dataclass(frozen=True)
class Site:
    core: dict[str, str]
    """Markdown pages, and files to publish as they are."""
    menu: Menu
    pictures: dict[str, bytes] = field(default_factory=dict)
    extras: Callable[[], dict[str, str]] = dict
    """JSON for search, popovers and the desk. It is slow to make, and a page shows without it."""

    @cached_property
    def files(self) -> dict[str, str]:
        return self.core | self.extras()


def render_site(book: Book, **extra: Any) -> Site:
    """`extra` adds template variables. Raises ProblemsFound."""
    rendered = render_pages(book, **extra)
    files = {
        page.path: _front_matter(page) + resolve(page, rendered.addresses)
        for page in rendered.pages
    }
    files |= api_files(book, rendered.addresses)
    files |= sheet_data_files(book, files)
    files |= schema_files()
    files |= download_files(book)
    items = (item for game in book.games.values() for item in game.with_secrets.items())
    shown = [item.picture for item in items if item.picture]
    shown += [picture for page in rendered.pages for picture in page.pictures]
    pictures = {picture.address: picture.content for picture in shown}
    extras = cache(lambda: _extras(book, rendered))
    return Site(files, navigation(book, rendered.pages), pictures, extras)


def _extras(book: Book, rendered: Pages) -> dict[str, str]:
    for_desk = prop_files(book) | desk_note_files(book, rendered.addresses)
    return preview_files(book, rendered) | for_desk | search_files(book, rendered)


def _front_matter(page: Page) -> str:
    """What the theme reads. It prints these values without escaping them."""
    front = page.source.front
    meta = {
        "title": escape(page.title),
        "description": escape(front.description),
        "game": page.game.id if page.game else "",
        "hide": front.hide,
    }
    lines = (
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in meta.items() if value
    )
    return f"---\n{''.join(lines)}---\n\n"
