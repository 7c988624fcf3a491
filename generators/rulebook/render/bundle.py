"""Writing a pack as one file."""

import json
import re
from html import escape
from pathlib import Path
from typing import Any

from rulebook.load.book import BookLoader
from rulebook.load.links import real
from rulebook.model.adventure import Adventure
from rulebook.model.book import Book
from rulebook.model.bundle import TYPESET
from rulebook.model.character import FORMAT
from rulebook.model.fields import KEEP_LINKS
from rulebook.model.game import Game, Pack
from rulebook.model.item import Item
from rulebook.render.desk_notes import desk_notes
from rulebook.render.pack_markdown import ParsedPage, read_pages
from rulebook.render.props import props
from rulebook.render.typeset import typeset

_WEB_LINK = re.compile(r'<a href="(https?://[^"]*)"[^>]*>(.*?)</a>', re.IGNORECASE)
_BACK_LINK = re.compile(r'<a class="footnote-backref".*?</a>')


def bundle_text(loader: BookLoader, book: Book, pack: Pack, path: Path) -> str:
    """`book` is what `loader` gave, and `path` is where it read `pack`."""
    root, game = real(path), book.games[pack.game]
    # Read afresh, since a game completes its items with what other packs and secrets add to them.
    reader = loader.reader(game.id, [])
    items = {
        name: [
            _tidy(book, game, item)
            for slug, entry in entries.items()
            if entry.pack == pack
            and (item := reader.item(name, slug, game if name == "characters" else None))
        ]
        for name, entries in reader.entries.items()
    }
    questions: dict[str, list[str]] = {}
    for answer in book.answers:
        if answer.place[0].is_relative_to(root):
            questions.setdefault(answer.target, []).extend(answer.questions)
    pages = [page for page in book.pack_pages if page.pack == pack]
    bundle = {
        "bundle": "dread-and-daring",
        "format": FORMAT,
        "pack": pack.model_dump(mode="json"),
        "items": {name: each for name, each in items.items() if each},
        "rules": game.house_rules(pack.name),
        "pages": [_page(each, root) for each in read_pages(pages, game.catalogue)],
        "questions": questions,
    }
    return json.dumps(bundle, ensure_ascii=False, separators=(",", ":")) + "\n"


def _page(parsed: ParsedPage, root: Path) -> dict[str, Any]:
    # What is typeset holds no address, so a picture is named and a web link is spelt out.
    html = _WEB_LINK.sub(_spelt_out, _BACK_LINK.sub("", str(parsed.html)))
    html = html.replace('class="table-wrap"', 'class="table-wrap" tabindex="0"')
    for name, picture in parsed.pictures.items():
        html = html.replace(f'src="site:{picture.address}"', f'data-picture="{escape(name)}"')
    return {
        "path": parsed.page.file.relative_to(root).as_posix(),
        "markdown": parsed.page.markdown,
        "pictures": {name: picture.model_dump() for name, picture in parsed.pictures.items()},
        "title": parsed.title,
        TYPESET: typeset(html),
    }


def _spelt_out(link: re.Match[str]) -> str:
    address, words = link.groups()
    return words if words == address else f"{words} ({address})"


def _tidy(book: Book, game: Game, item: Item) -> dict[str, Any]:
    tidy = item.model_dump(mode="json", context=KEEP_LINKS, exclude={"source"})
    if isinstance(item, Adventure):
        whole = game.with_secrets.adventures[item.slug]
        tidy[TYPESET] = desk_notes(book, game, whole) | props(book, game, whole)
    return tidy | {"secret": item.secret}
