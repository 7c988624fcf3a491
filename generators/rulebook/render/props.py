"""Each adventure's handouts and maps as finished HTML, for the desk to show."""

import json
from functools import partial

from rulebook.model.adventure import Adventure
from rulebook.model.book import Book
from rulebook.render.context import Context


def prop_files(book: Book) -> dict[str, str]:
    return {
        f"adventures/{game.id}/{slug}.json": _props(Context(book, game), adventure)
        for game in book.games.values()
        for slug, adventure in game.with_secrets.adventures.items()
    }


def _props(context: Context, adventure: Adventure) -> str:
    handout, map = (partial(context.part, f"adventure/{name}") for name in ("handout", "map"))
    handouts = {each.id: handout(handout=each).strip() for each in adventure.handouts}
    maps = {
        each.id: {who: map(map=each, gm=who == "gm").strip() for who in ("gm", "players")}
        for each in adventure.maps
    }
    return json.dumps({"handouts": handouts, "maps": maps}, ensure_ascii=False)
