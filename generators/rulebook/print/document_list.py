"""Every document of every game. Listing them is quick: nothing is rendered here."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.model.book import Book
from rulebook.model.fields import plain
from rulebook.model.game import Game
from rulebook.print.aids import common_aids
from rulebook.print.booklets import booklets
from rulebook.print.document import CONTINUATION, GROUPS, READY, RECORDS, Document, printing

DocumentList = dict[str, dict[str, Document]]
"""A game's id, then a document's name, in the order of the list."""


def list_documents(book: Book) -> DocumentList:
    return {game.id: _by_name(book, game) for game in book.games.values()}


def record_names(documents: dict[str, Document]) -> dict[str, str]:
    """The id of each item that has a blank record of its own, to that record's name."""
    records = (each for each in documents.values() if each.group == RECORDS)
    return {each.item.id: each.name for each in records if each.item}


def _common(game: Game) -> Iterator[Document]:
    text = "Ruled space for whatever outgrows a record."
    yield Document(CONTINUATION, "Continuation page", RECORDS, text, template=CONTINUATION)
    for slug, ready in game.characters.items():
        text = plain(ready.text).partition(". ")[0].removesuffix(".")
        yield Document(
            f"ready-{slug}",
            ready.name,
            READY,
            text and f"{text}.",
            ready,
            character=ready.character,
        )


def _by_name(book: Book, game: Game) -> dict[str, Document]:
    own = printing(game.id).documents(book, game)
    documents = [*own, *_common(game), *booklets(game), *common_aids(book, game)]
    taken = {document.name for document in documents if not document.item}
    named = {}
    for document in sorted(documents, key=lambda document: GROUPS.index(document.group)):
        # A pack may well call a Profession "Investigator".
        while document.item and document.name in taken:
            document = replace(document, name=f"{document.item.kind}-{document.name}")
        taken.add(document.name)
        named[document.name] = document
    names = {each.item.id: name for name, each in named.items() if each.item}
    return {
        name: replace(each, parts=tuple(names.get(part, part) for part in each.parts))
        for name, each in named.items()
    }
