"""What the GM reads of each adventure, as finished HTML for the desk, cut at its headings."""

import json
import re
from collections.abc import Mapping

from rulebook.model.adventure import Adventure
from rulebook.model.book import Book
from rulebook.render.context import Context
from rulebook.render.links import PENDING

_HEADING = re.compile(r"<h3>(.*?)</h3>")
_IN_PAGE_LINK = re.compile(r'<a href="#[^"]*">(.*?)</a>')


def desk_note_files(book: Book, addresses: Mapping[str, str]) -> dict[str, str]:
    # As on paper, the parts leave out tools and cards.
    return {
        f"adventures/{game.id}/notes/{slug}.json": _notes(
            Context(book, game.with_secrets, paper=True, extra={"on_desk": True}), each, addresses
        )
        for game in book.games.values()
        for slug, each in game.with_secrets.adventures.items()
    }


def _notes(context: Context, adventure: Adventure, addresses: Mapping[str, str]) -> str:
    def from_desk(link: re.Match[str]) -> str:
        return f'{link[1]}="../../{addresses[link[3]] if link[2] == "item" else link[3]}"'

    def part(name: str, **values: object) -> str:
        html = context.part(f"adventure/{name}", adventure=adventure, **values)
        return _IN_PAGE_LINK.sub(r"\1", PENDING.sub(from_desk, str(html))).strip()

    def cut(html: str) -> dict[str, object]:
        opening, *rest = _HEADING.split(html)
        return {"opening": opening, "sections": list(zip(rest[::2], rest[1::2], strict=True))}

    plot = cut(f"{part('overview')}<h3>Running it</h3>{part('running')}")
    scenes = {scene.id: cut(part("scene", scene=scene)) for scene in adventure.scenes}
    return json.dumps({"plot": plot, "scenes": scenes}, ensure_ascii=False)
