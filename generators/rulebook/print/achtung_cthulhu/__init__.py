"""Achtung! Cthulhu on paper."""

from collections.abc import Iterator

from rulebook.model.book import Book
from rulebook.model.game import Game
from rulebook.print.document import Document


def documents(book: Book, game: Game) -> Iterator[Document]:
    yield from ()
