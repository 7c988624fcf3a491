"""Keeping data as text, in a page that is read first as Markdown and then as HTML."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from rulebook.model.fields import LINK, link_label
from rulebook.model.figures import FIGURE, figure_html

_MARKDOWN = re.compile(r"[*_`\[\]{}|\\~^\n]|^[-+#!?>:]|(?<=^\d)\.|(?<=^\d\d)\.|(?<!&)#")


def inert(value: Any) -> Any:
    """Escapes a string for both readings. Markup is ours already, and passes through."""
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    return _escaped(value)


@lru_cache(maxsize=20_000)
def _escaped(text: str) -> Markup:
    return Markup(_MARKDOWN.sub(lambda mark: f"&#{ord(mark[0])};", str(escape(text))))


def item_link(item_id: str, label: Markup) -> Markup:
    """A link whose address `links.resolve` fills in once every item has its page."""
    target = escape(item_id)
    return Markup(f'<a class="term" data-item="{target}" href="item:{target}">{escape(label)}</a>')


def _linked(target: str, label: str) -> Markup:
    if target.startswith(FIGURE):
        return Markup(figure_html(target.removeprefix(FIGURE), inert(label)))
    return item_link(target, inert(label))


@lru_cache(maxsize=20_000, typed=True)
def inline(text: str) -> Markup:
    """A Text as HTML within a line, with its links."""
    html, done = Markup(), 0
    for link in LINK.finditer(text):
        html += inert(text[done : link.start()]) + _linked(link[1], link_label(link))
        done = link.end()
    return Markup(html + inert(text[done:]))


@lru_cache(maxsize=20_000, typed=True)
def paragraphs(text: str) -> Markup:
    lines = (line for line in text.split("\n") if line.strip())
    return Markup().join(Markup("<p>{}</p>").format(inline(line)) for line in lines)


def signed(number: int) -> str:
    """A modifier as a book prints it: +1, 0, −1."""
    return f"{number:+}".replace("-", "−") if number else "0"


def percent(chance: Fraction | float, places: int = 1) -> str:
    """A chance from 0 to 1, never rounded to a false certainty. Halves round up."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    whole = 100 * 10**places
    rounded = (chance * whole * 2 + 1) // 2
    mark = {0: "<", whole: ">"}.get(int(rounded), "")
    return f"{mark}{min(max(rounded, 1), whole - 1) / 10**places:.{places}f}%"
