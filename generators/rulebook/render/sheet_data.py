"""A game's JSON for its sheets, which a phone waits for on its first visit to the table."""

import json
from collections.abc import Mapping

from rulebook.model.book import Book
from rulebook.model.game import Game

_ABRIDGED = ("terms", "rulings", "tables", "generators")
_NAMING = ("id", "name", "source")
"""All that a library needs of an item to join the game, and a form to refer to it."""


def sheet_data_files(book: Book, api: Mapping[str, str]) -> dict[str, str]:
    """Each has the shape of the game's published file, at about half the size."""
    files = {}
    for game in book.games.values():
        data, rolled = json.loads(api[f"api/v1/{game.id}.json"]), _rolled(game)
        for name in _ABRIDGED:
            for slug, item in data[name].items():
                if item["id"].partition("/")[2] not in rolled:
                    data[name][slug] = {key: item[key] for key in _NAMING}
                    del data["addresses"][item["id"]]
        files[f"sheets/{game.id}.json"] = json.dumps(
            data, ensure_ascii=False, separators=(",", ":")
        )
    return files


def _rolled(game: Game) -> set[str]:
    """What its sheets roll, and every table that those lead to."""
    calls = {f"table/{slug}": list(table.calls) for slug, table in game.tables.items()}
    for slug, generator in game.generators.items():
        calls[f"generator/{slug}"] = [each for line in generator.lines for each in line.tables]
    found, waiting = set[str](), list(game.sheets_roll)
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += [f"table/{slug}" for slug in calls.get(each, ())]
    return found
