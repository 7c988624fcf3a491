"""The play aids that every game has."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rulebook.model.book import Book
from rulebook.model.game import Game
from rulebook.print.chapters import book_values
from rulebook.print.document import AIDS, BOOKS, Document

PLAYERS = 4
"""Besides the GM, for a game night."""
FORMS_A_PAGE = 2


def sides(pages: int) -> tuple[tuple[str, int], ...]:
    """The largest type that fits in so many pages. A pack's items may spill onto another."""
    return (*((layout, pages) for layout in ("large", "roomy", "snug", "tight")), ("tight", 2))


def own_aid(game: Game, name: str, title: str, text: str, **options: Any) -> Document:
    """Made from the template of that name in the game's folder."""
    return Document(name, title, AIDS, text, template=f"{game.id}/{name}", **options)


def game_night(game: Game, spare_record: str, foe_cards: list[Document]) -> Iterator[Document]:
    """`spare_record` is for each player for whom there is no ready character."""
    ready = [f"ready-{slug}" for slug in game.characters][:PLAYERS]
    records = ready + [spare_record] * (PLAYERS - len(ready))
    adventure = next(iter(game.adventures.values()), None)
    parts = (
        *("checklist", *([adventure.id] if adventure else [])),
        *("screen", "worksheet", *(cards.name for cards in foe_cards)),
        *("tokens", "x-card", *["lines-and-veils"] * (PLAYERS // FORMS_A_PAGE + 1)),
        *(name for record in records for name in (record, "reference")),
    )
    text = f"Everything that one GM and {PLAYERS} players need, in one file"
    text += f"{', with an adventure' * bool(adventure)}. Print it single-sided."
    yield Document("game-night", "Game night", AIDS, text, parts=parts)
    values: dict[str, Any] = {
        "players": PLAYERS,
        "has_ready": bool(ready),
        "has_foes": bool(foe_cards),
    }
    values["adventure"] = adventure
    text = "What to bring, who gets which page, and how to begin."
    yield own_aid(game, "checklist", "Before you play", text, values=lambda: values)


def common_aids(book: Book, game: Game) -> Iterator[Document]:
    text = "Two X-cards, and a place for the limits that your table agrees."
    yield Document("x-card", "X-card", AIDS, text, template="x-card")
    text = "An unsigned form for naming limits, two to a page."
    yield Document(
        "lines-and-veils",
        "Lines and veils",
        AIDS,
        text,
        template="lines-and-veils",
        values=lambda: {"copies": FORMS_A_PAGE},
    )
    text = "All the rules and examples, typeset with contents, page references and an index."
    values = partial(book_values, book, game)
    yield Document("book", "Rulebook", BOOKS, text, template="book", values=values)
    if game.tables:
        text = "Every table, to roll with your own dice."
        yield Document("tables", "Random tables", BOOKS, text, template="tables")
