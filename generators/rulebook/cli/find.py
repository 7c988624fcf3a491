"""Finding an item to roll by its slug, name or full id, in whichever game has it."""

import re
from collections.abc import Sequence

import click

from rulebook.load.book import BookLoader
from rulebook.load.game import GameReader
from rulebook.model.book import GAMES
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.model.words import hint, name_key


def find(loader: BookLoader, kind: str, written: str) -> tuple[GameReader, str]:
    """The game that has it, and its slug."""
    problems: list[Problem] = []
    game_id, _, name = written.casefold().partition("/")
    wanted = name_key((name if game_id in GAMES else written).removeprefix(f"{kind}/"))
    games = [game_id] if game_id in GAMES else _games_that_mention(loader, wanted)
    readers = [loader.reader(each, problems) for each in games]
    if problems:
        raise ProblemsFound(problems)
    known = [(reader, reader.catalogue.kinds[kind]) for reader in readers]
    found = [(reader, names[wanted]) for reader, names in known if wanted in names]
    if len(found) == 1:
        return found[0]
    if found:
        ids = " or ".join(f"{reader.id}/{kind}/{slug}" for reader, slug in found)
        raise click.UsageError(f"more than one game has a {kind} '{written}'. Write {ids}.")
    slugs = [slug for _, names in known for slug in names.values()]
    near = hint(wanted, [slug for slug in slugs if wanted in slug] or slugs)
    advice = near or "If it is in a pack, add that with --pack."
    raise click.UsageError(f"there is no {kind} '{written}'. {advice}")


def _games_that_mention(loader: BookLoader, slug: str) -> Sequence[str]:
    """Parsing a game is a fifth of a roll's time, so one whose data lacks the name is skipped."""
    name = re.compile(r"\W+".join(map(re.escape, slug.split("-"))).encode())

    def mentions(game_id: str) -> bool:
        files = (loader.root / "data" / game_id).rglob("*.yml")
        return any(name.search(file.read_bytes().lower()) for file in files)

    return GAMES if loader.packs else list(filter(mentions, GAMES)) or GAMES
