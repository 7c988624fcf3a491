"""A document's HTML, which is the same for every paper size."""

import re
import traceback
from pathlib import Path

from jinja2 import TemplateError

from rulebook.model.book import GAMES, Book
from rulebook.model.game import Game
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.print.document import Document
from rulebook.print.job import TEMPLATES, game_templates
from rulebook.render.context import Context
from rulebook.render.environment import environment

_PENDING_LINK = re.compile(r' href="(item|site):([^"]*)"')
_SPACE_BEFORE_TAG = re.compile(r"(?<=[^>\s])\s+(?=<(?:a|b|i|em|strong|dfn)[ >])")


def template_file(document: Document) -> Path:
    name = f"{document.template}.html.j2"
    game_id, _, own = name.partition("/")
    return game_templates(game_id) / own if game_id in GAMES else TEMPLATES / name


def document_html(book: Book, game: Game, document: Document) -> str:
    """Raises ProblemsFound for a mistake in a template."""
    if document.item and document.item.for_gm:
        game = game.with_secrets
    variables = Context(book, game, paper=True).variables() | {"document": document}
    try:
        template = environment(TEMPLATES).get_template(f"{document.template}.html.j2")
        html = template.render(variables | dict(document.values()))
    except (TemplateError, ValueError, TypeError, LookupError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [(Path(at.filename), at.lineno or 1) for at in frames if ".j2" in at.filename]
        file, line = places[-1] if places else (template_file(document), 1)
        raise ProblemsFound([Problem(file, line, 1, str(error))]) from error
    # When such a space is all that overruns a line, WeasyPrint breaks after the line's first word.
    return _SPACE_BEFORE_TAG.sub("<span> </span>", _link_within(html))


def _link_within(html: str) -> str:
    """A link to an item in this document stays a link. Paper has nowhere else to go."""
    ids = set(re.findall(r' id="([^"]+)"', html))

    def replace(link: re.Match[str]) -> str:
        anchor = "-".join(link[2].split("/")[1:])
        return f' href="#{anchor}"' if link[1] == "item" and anchor in ids else ""

    return _PENDING_LINK.sub(replace, html)
