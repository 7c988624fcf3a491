"""Sorting cut-out cards by size. The sizes are estimates: a card that needs more room grows."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import ceil
from typing import Any

from markupsafe import Markup

from rulebook.model.book import Book
from rulebook.model.game import Game
from rulebook.model.item import Item
from rulebook.print.document import CARDS, Document
from rulebook.render.context import Context


@dataclass(frozen=True)
class Size:
    """In millimetres. Each tiles the same 180 by 240, which fits both papers."""

    width: int
    height: int


SQUARE, SMALL, WIDE = Size(60, 60), Size(60, 80), Size(90, 80)
LARGE, HALF = Size(90, 120), Size(180, 120)
TYPE_SIZES = (11, 10, 9, 8.5, 8)
"""In points. A card takes the largest that fits."""

POINT = 25.4 / 72
PICTURE = 30
"""The most millimetres that one takes, with its margins."""
LETTER_WIDTH, LEADING = 0.415, 1.14
"""Of the type size, as deck.css sets Crimson Pro."""


@dataclass(frozen=True)
class CardFace:
    item: Item
    html: Markup
    type_size: float


def deck(
    book: Book,
    game: Game,
    name: str,
    title: str,
    text: str,
    items: Iterable[Item],
    usual: Size,
    foot: int = 0,
    large: Collection[Item] = (),
) -> list[Document]:
    """No document if there are no items. A card that is too long for the `usual` size is larger.

    `foot` is the millimetres to keep clear for boxes to tick. Items in `large` skip the usual size.
    """
    listed = list(items)

    def values() -> dict[str, Any]:
        context = Context(book, game, paper=True)
        sheets: dict[Size, list[CardFace]] = {size: [] for size in (usual, WIDE, LARGE, HALF)}
        for item in listed:
            html = context.card(item, home=False)
            # A picture seldom fits a small card, and would leave a large one half empty.
            wider = [WIDE] if item.picture and usual.width < WIDE.width else []
            fitting = (
                (size, points)
                for size in ((LARGE, HALF) if item in large else (usual, *wider, LARGE, HALF))
                for points in TYPE_SIZES
                if _height(html, item.name, size.width, points) + foot <= size.height
            )
            size, points = next(fitting, (HALF, TYPE_SIZES[-1]))
            sheets[size].append(CardFace(item, html, points))
        return {"sheets": sheets, "foot": foot}

    return [Document(name, title, CARDS, text, template="deck", values=values)] if listed else []


def _height(html: str, name: str, width: int, points: float) -> float:
    """Of the whole card, with its frame, heading and foot."""
    room, line = width - 10, points * POINT * LEADING
    height = 19 + 4.6 * ceil(len(name) * 2.3 / room) + 10.5 * html.count('class="stats"')
    height += PICTURE * html.count('class="picture"')
    body = html.partition('class="card__body">')[2].replace('<span class="item-details">', "<p>")
    for tag, words in re.findall(r"<(p|dd|li)\b[^>]*>(.*?)(?=</?(?:p|dd|li|ul|div)\b)", body):
        indent = {"p": 0, "dd": 7, "li": 10}[tag]
        length = len(Markup(words).striptags()) * points * POINT * LETTER_WIDTH
        height += line * ceil(length / (room - indent)) + (0 if tag == "li" else 1)
    return height
