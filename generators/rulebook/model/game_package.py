"""Finding the games. Each is a package in `rulebook.games`, and none is listed anywhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

_FOLDER = Path(__file__).parents[1] / "games"


@dataclass(frozen=True)
class GamePackage:
    """What a game's `__init__.py` offers, as `PACKAGE`.

    Its parts are named, like `model:Chess`, and not imported, so that a roll waits for no others.
    """

    name: str
    """The package's `__name__`."""
    order: int
    """Its place among the games, lowest first."""
    model: str
    """Its subclass of `Game`."""
    printing: str
    """Its `Printing`: its documents, and how to fill its records."""
    rolls: Mapping[str, str] = field(default_factory=dict)
    """Its subcommands of `rulebook roll`."""
    fights: str = ""
    """Its function that sets a scene's fight up to be simulated, if it has one."""
    fonts: tuple[str, ...] = ()
    """The Fontsource faces that its pages preload, the one for headings first."""

    @property
    def id(self) -> str:
        return self.folder.name.replace("_", "-")

    @property
    def folder(self) -> Path:
        return _FOLDER / self.name.rpartition(".")[2]

    def load(self, part: str) -> Any:
        """A `module` of the game, or a `module:name` in one."""
        return resolve_name(f"{self.name}.{part if ':' in part else part + ':'}")


def discover() -> dict[str, GamePackage]:
    """By id, in their order."""
    names = sorted(file.parent.name for file in _FOLDER.glob("*/__init__.py"))
    found = [import_module(f"rulebook.games.{name}").PACKAGE for name in names]
    return {each.id: each for each in sorted(found, key=lambda each: each.order)}
