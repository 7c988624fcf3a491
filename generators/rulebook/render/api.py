"""The rule data as JSON, for the browser's tools and for anyone else."""

from collections.abc import Mapping

from rulebook.model.book import Book
from rulebook.model.fields import KEEP_LINKS


def api_files(book: Book, addresses: Mapping[str, str]) -> dict[str, str]:
    files = {}
    for game in book.games.values():
        own = {item.id: addresses[item.id] for item in game.items()}
        files[f"api/v1/{game.id}.json"] = game.model_copy(
            update={"addresses": own}
        ).model_dump_json()
        for adventure in game.with_secrets.adventures.values():
            files[adventure.file] = adventure.model_dump_json(context=KEEP_LINKS)
    return files
