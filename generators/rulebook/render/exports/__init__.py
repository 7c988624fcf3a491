"""Tables as files for other programs. The browser's `rules/exports.ts` writes the same bytes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from rulebook.model.book import Book
from rulebook.render.exports.flat import FlatTable, flatten
from rulebook.render.exports.formats import to_csv, to_foundry, to_json, to_obsidian


@dataclass(frozen=True)
class Download:
    label: str
    suffix: str
    write: Callable[[FlatTable], str]


FORMATS = {
    "csv": [Download("CSV", ".csv", to_csv)],
    "json": [Download("JSON", ".json", to_json)],
    "foundry": [
        Download(f"Foundry v{each}", f".foundry-v{each}.json", partial(to_foundry, version=each))
        for each in (12, 13)
    ],
    "obsidian": [Download("Obsidian", ".md", to_obsidian)],
}
DOWNLOADS = [download for downloads in FORMATS.values() for download in downloads]


def export_files(book: Book, name: str) -> dict[str, str]:
    """One format's files, in a folder a game."""
    return {
        f"{game_id}/{table.slug}{download.suffix}": download.write(table)
        for game_id, table in _tables(book)
        for download in FORMATS[name]
    }


def download_files(book: Book) -> dict[str, str]:
    """Every format, beside each table's page. `.raw` keeps Markdown from becoming a page."""
    return {
        f"{game_id}/tables/{table.slug}/{table.slug}{suffix.replace('.md', '.md.raw')}": text
        for game_id, table in _tables(book)
        for suffix, text in _downloads(table)
    }


@lru_cache(maxsize=1000)
def _downloads(table: FlatTable) -> tuple[tuple[str, str], ...]:
    return tuple((each.suffix, each.write(table)) for each in DOWNLOADS)


def _tables(book: Book) -> Iterator[tuple[str, FlatTable]]:
    for game in book.games.values():
        for table in game.tables.values():
            yield game.id, flatten(game, table)
