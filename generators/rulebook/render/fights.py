"""How each of an adventure's fights goes, simulated once and then remembered."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rulebook.model.adventure import Adventure
from rulebook.model.adventure.scene import Scene
from rulebook.model.book import PACKAGES
from rulebook.model.game import Game
from rulebook.render.cache import FileCache, default_folder, digest
from rulebook.rules import simulation
from rulebook.rules.simulation import RUNS, Figures, Setup, simulate

FORCE, LEARNED = "By force alone", "With what they learned"
LABELS = {"won": "They win", "rounds": "Rounds", "fell": "Someone falls", "died": "Someone dies"}


@dataclass(frozen=True)
class Outlook:
    """One way of going into a fight."""

    title: str
    figures: dict[int, Figures | None]
    """By the number of players. None where there is nothing to simulate."""

    @property
    def has_gaps(self) -> bool:
        return None in self.figures.values()


def outlooks(game: Game, adventure: Adventure, scene: Scene, runs: int = RUNS) -> list[Outlook]:
    """By force alone, and then with all the fight's advantages if it has any.

    The party comes from the adventure's own pack if that has ready characters. With none in the
    book, or a game that has no simulation, there is no outlook.
    """
    package = PACKAGES[game.id]
    everyone = [each for each in game.characters.values() if not each.secret]
    own = [each for each in everyone if each.source == adventure.source]
    ready = [each.character for each in own or everyone]
    if not (scene.fight and ready and package.fights):
        return []
    set_up, advantages = package.load(package.fights), scene.fight.advantages

    def figures(players: int, informed: bool) -> Figures | None:
        known = advantages if informed else ()
        setup = set_up(game.with_secrets, adventure, scene, ready, players, known)
        return _remembered(setup, players, runs, _code(package.folder)) if setup else None

    return [
        Outlook(title, {size: figures(size, title == LEARNED) for size in adventure.players.sizes})
        for title in ([FORCE, LEARNED] if advantages else [FORCE])
    ]


def report(game: Game, adventure: Adventure) -> Iterator[str]:
    """The figures of every fight, as lines for a terminal."""
    for scene in adventure.scenes:
        for outlook in outlooks(game, adventure, scene):
            yield f"{adventure.name}, {scene.name}: {outlook.title.lower()} (simulated)"
            yield f"  {'Players':14}" + "".join(f"{players:6}" for players in outlook.figures)
            for part, label in LABELS.items():
                cells = (got.shown(part) if got else "-" for got in outlook.figures.values())
                yield f"  {label:14}" + "".join(f"{cell:>6}" for cell in cells)


def _remembered(setup: Setup, players: int, runs: int, code: str) -> Figures:
    """A setup holds no prose, so rewording a scene never simulates it again."""
    files, key = FileCache(default_folder()), digest(code, repr((setup, players, runs)))
    if kept := files.read(key):
        return Figures(*json.loads(kept))
    figures = simulate(setup, players, runs)
    files.write(key, json.dumps(figures).encode())
    return figures


@cache
def _code(game: Path) -> str:
    files = [*game.glob("rules/**/*.py"), *game.glob("odds/**/*.py")]
    return digest(*(each.read_bytes() for each in (Path(simulation.__file__), *sorted(files))))
