"""What a game offers on paper."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from rulebook.model.book import PACKAGES, Book
from rulebook.model.character import Character
from rulebook.model.item import Item
from rulebook.print.layout import FieldEntry

RECORDS, READY, ADVENTURES, AIDS, CARDS, BOOKS = GROUPS = (
    "Records",
    "Ready characters",
    "Adventures",
    "For the table",
    "Cards",
    "Books",
)
"""The headings of a game's list, in order."""

CONTINUATION = "continuation"


@dataclass(frozen=True)
class Document:
    """One PDF in each paper size, made from a `template`, from `parts` or from a `character`."""

    name: str
    """The middle of `print/<game>-<name>-<paper>.pdf`."""
    title: str
    group: str
    text: str = ""
    """A sentence for the list."""
    item: Item | None = None
    """What it is of. That gives the source mark, and lets the item's page link here."""

    template: str = ""
    """A file in `print/templates` without `.html.j2`, or the game's own as `<game>/<name>`."""
    values: Callable[[], Mapping[str, Any]] = dict
    """More template variables. Called only when something has changed, so it may be slow."""
    landscape: bool = False
    layouts: tuple[tuple[str, int], ...] = ()
    """Pairs of a `data-layout` for `<html>` and the pages it may take. The first to fit is used."""

    parts: tuple[str, ...] = ()
    """The documents whose pages make this one, by name or by their item's id. They may repeat."""

    character: Character | None = None
    """Makes this the character's filled record."""


@dataclass(frozen=True)
class Printing:
    """A game's own part in printing. Its functions take its own `Game` and `Character`."""

    documents: Callable[[Book, Any], Iterable[Document]]
    blank_record: str
    """The name of the document that a character is written on."""
    entries: Callable[[Any, Any], Iterable[FieldEntry]]
    """What to write there."""
    record_of: Callable[[Any, Any], str] = lambda game, character: ""
    """The id of an item. If that has a record of its own, it is used in place of the blank."""


def printing(game_id: str) -> Printing:
    found: Printing = PACKAGES[game_id].load(PACKAGES[game_id].printing)
    return found


def pdf_path(game_id: str, name: str, paper: str) -> str:
    return f"print/{game_id}-{name}-{paper}.pdf"


def preview_path(game_id: str, name: str) -> str:
    return f"print/previews/{game_id}-{name}.webp"
