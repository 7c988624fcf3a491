"""Loading one character file."""

from dataclasses import replace
from pathlib import Path

from rulebook.load.text import refuse
from rulebook.load.tree import read_tree
from rulebook.load.validate import validate
from rulebook.model.base import Scope
from rulebook.model.book import Book
from rulebook.model.character import Character
from rulebook.model.game import Game
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.model.words import hint, name_key, slugify


def load_character(file: Path, book: Book) -> Character:
    """Reads YAML or JSON. Raises ProblemsFound with every problem in it."""
    problems: list[Problem] = []
    tree = read_tree(file, problems)
    if tree.child("backup"):
        raise refuse(file, "this is a backup. Restore it on the site, and export one character.")
    if not isinstance(tree.value, dict):
        cause = "this is not a character" if tree.value else "this file is empty"
        raise refuse(file, f"{cause}. A character starts with 'format: 1' and its 'game'.")
    game_id = slugify(tree.text("game"))
    if game_id not in book.games:
        cause = f"there is no game '{tree.text('game')}'." if game_id else "'game' is missing."
        problems.append(tree.at(("game",)).problem(f"{cause} {hint(game_id, book.games)}"))
        raise ProblemsFound(problems)
    game = book.games[game_id]
    listed = packs.plain() if (packs := tree.child("packs")) else None
    names = [str(name) for name in (listed if isinstance(listed, list) else [listed]) if name]
    scope = Scope(game.catalogue, game=game, keep_unknown=bool(missing_packs(names, game)))
    # The library items that the site's Export adds are for another browser.
    own = replace(tree, value={key: each for key, each in tree.value.items() if key != "library"})
    character = validate(game.character_model, own, problems, scope)
    if character is None or problems:
        raise ProblemsFound(problems)
    return character


def missing_packs(names: list[str] | tuple[str, ...], game: Game) -> list[str]:
    loaded = {name_key(pack.name) for pack in game.packs}
    return [name for name in names if name_key(name) not in loaded]
