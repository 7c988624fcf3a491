"""Rendering every page, and learning where each item lives."""

import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError

from rulebook.model.book import Book
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.render.context import Context
from rulebook.render.environment import compiled, first_template
from rulebook.render.links import broken_answers, broken_links, link_items
from rulebook.render.pack_pages import pack_pages
from rulebook.render.sources import Page, pages_of, read_sources


@dataclass(frozen=True)
class Pages:
    pages: list[Page]
    addresses: dict[str, str]
    """Each item's id, to its address from the site's root."""


def render_pages(book: Book, paper: bool = False, **extra: Any) -> Pages:
    """`extra` adds template variables. Raises ProblemsFound with every problem on every page."""
    first_template.cache_clear()
    problems: list[Problem] = []
    pages: list[Page] = []
    homes: dict[str, str] = {}
    listed: dict[str, str] = {}
    for page in _content_pages(book, problems):
        context = Context(book, page.game, paper, extra)
        _render(page, context, problems)
        pages.append(page)
        listed |= {item.id: f"{page.address}#{item.anchor}" for item in context.listed}
        for item in context.homes:
            if item.id in homes:
                message = f"'{item.id}' already has its home at {homes[item.id]}."
                problems.append(page.source.problem(item.slug, message))
            homes[item.id] = f"{page.address}#{item.anchor}"
    pages += pack_pages(book, paper, problems)
    addresses = listed | homes
    # A page that failed to render would make these report its items and anchors as well.
    problems = problems or [
        *broken_links(pages),
        # Questions lead to the site, whose pages have parts that paper leaves out.
        *(() if paper else broken_answers(book, pages)),
        *_homeless(book, addresses),
    ]
    if problems:
        raise ProblemsFound(problems)
    return Pages(pages, addresses)


def _content_pages(book: Book, problems: list[Problem]) -> Iterator[Page]:
    for source in read_sources(book, problems):
        try:
            yield from pages_of(source, book)
        except ProblemsFound as error:
            problems += error.problems


def _render(page: Page, context: Context, problems: list[Problem]) -> None:
    variables = context.variables() | {"item": page.item}
    try:
        body = compiled(page.source.body).render(variables).strip()
    except (TemplateError, ValueError, TypeError, LookupError, ImportError) as error:
        problems.append(Problem(page.source.file, _line_of(error), 1, str(error)))
        return
    page.markdown = compiled(HEAD).render(variables, page=page) + body + "\n"
    page.markdown = link_items(page, context, problems)


HEAD = """# {{ page.title }}

{% if page.is_house %}{{ part("house-notice") }}{% endif %}
"""


def _line_of(error: Exception) -> int:
    if isinstance(error, TemplateSyntaxError) and error.name is None:
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == "<template>"]
    return (lines[-1] or 1) if lines else 1


def _homeless(book: Book, addresses: dict[str, str]) -> Iterator[Problem]:
    for game in book.games.values():
        for item in game.with_secrets.items():
            if item.id not in addresses:
                message = f"no page shows '{item.id}'. Add {{{{ card(\"{item.id}\") }}}} to one."
                yield Problem(book.root / "content" / game.id, 1, 1, message)
