"""Each adventure's handouts and maps, typeset for the desk to show."""

import json
from typing import Any

from rulebook.model.adventure import Adventure
from rulebook.model.book import Book
from rulebook.model.game import Game
from rulebook.render.context import Context
from rulebook.render.typeset import Pieces, typeset


def prop_files(book: Book) -> dict[str, str]:
    return {
        f"adventures/{game.id}/{slug}.json": json.dumps(
            props(book, game, adventure), ensure_ascii=False, separators=(",", ":")
        )
        for game in book.games.values()
        for slug, adventure in game.with_secrets.adventures.items()
    }


def props(book: Book, game: Game, adventure: Adventure) -> dict[str, Any]:
    context = Context(book, game)

    def part(name: str, **values: object) -> Pieces:
        return typeset(str(context.part(f"adventure/{name}", **values)))

    handouts = {each.id: part("handout", handout=each) for each in adventure.handouts}
    maps = {
        each.id: {who: part("map", map=each, gm=who == "gm") for who in ("gm", "players")}
        for each in adventure.maps
    }
    return {"handouts": handouts, "maps": maps}
