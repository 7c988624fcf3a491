"""The rule data as JSON, for the browser's tools and for anyone else."""

from collections.abc import Mapping
from typing import Any

from rulebook.model.book import Book
from rulebook.model.fields import KEEP_LINKS
from rulebook.model.game import Game
from rulebook.model.picture import AS_FILES


def api_files(book: Book, addresses: Mapping[str, str]) -> dict[str, str]:
    files = {}
    for game in book.games.values():
        own = {item.id: addresses[item.id] for item in game.items()}
        files[f"api/v1/{game.id}.json"] = game.model_copy(
            update={"addresses": own}
        ).model_dump_json(context=AS_FILES)
        files[f"api/v1/{game.id}/secrets.json"] = _secrets(game, addresses)
        for adventure in game.with_secrets.adventures.values():
            files[adventure.file] = adventure.model_dump_json(context=KEEP_LINKS | AS_FILES)
    return files


def _secrets(game: Game, addresses: Mapping[str, str]) -> str:
    """What the game's own file leaves out, in the same shape."""
    whole = game.with_secrets
    parts: dict[str, Any] = {
        name: {slug: item for slug, item in getattr(whole, name).items() if item.secret}
        for name in game.collections()
    }
    parts["addresses"] = {item.id: addresses[item.id] for item in game.secrets}
    return whole.model_copy(update=parts).model_dump_json(include=set(parts), context=AS_FILES)
