"""What the GM reads of each adventure, typeset for the desk, and cut at its headings."""

import json
import re
from collections.abc import Mapping
from typing import Any

from rulebook.model.adventure import Adventure
from rulebook.model.book import Book
from rulebook.model.game import Game
from rulebook.render.context import Context
from rulebook.render.typeset import typeset

_HEADING = re.compile(r"<h3>(.*?)</h3>")
_IN_PAGE_LINK = re.compile(r'<a href="#[^"]*">(.*?)</a>')


def desk_note_files(book: Book, addresses: Mapping[str, str]) -> dict[str, str]:
    files = {}
    for game in book.games.values():
        for slug, adventure in game.with_secrets.adventures.items():
            notes = desk_notes(book, game, adventure)
            # The game's JSON has no address for a secret item.
            written = json.dumps(notes)
            named = [item.id for item in game.secrets if f'"{item.id}"' in written]
            notes["addresses"] = {each: addresses[each] for each in named}
            text = json.dumps(notes, ensure_ascii=False, separators=(",", ":"))
            files[f"adventures/{game.id}/notes/{slug}.json"] = text
    return files


def desk_notes(book: Book, game: Game, adventure: Adventure) -> dict[str, Any]:
    # As on paper, the parts leave out tools and cards.
    context = Context(book, game.with_secrets, paper=True, extra={"on_desk": True})

    def part(name: str, **values: object) -> str:
        html = context.part(f"adventure/{name}", adventure=adventure, **values)
        return _IN_PAGE_LINK.sub(r"\1", str(html))

    def cut(html: str) -> dict[str, object]:
        opening, *rest = map(typeset, _HEADING.split(html))
        return {"opening": opening, "sections": list(zip(rest[::2], rest[1::2], strict=True))}

    plot = cut(f"{part('overview')}<h3>Running it</h3>{part('running')}")
    scenes = {scene.id: cut(part("scene", scene=scene)) for scene in adventure.scenes}
    return {"plot": plot, "scenes": scenes}
