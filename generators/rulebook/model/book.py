"""The games on offer, and a whole loaded book."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from rulebook.model.game import Game, Pack

GAMES = ("eldritch-world", "achtung-cthulhu")


def game_module(package: str, game_id: str) -> ModuleType:
    """A game's part of one layer, such as `rulebook.rules.eldritch_world`."""
    return import_module(f"{package}.{game_id.replace('-', '_')}")


def game_model(game_id: str) -> type[Game]:
    model: type[Game] = game_module("rulebook.model", game_id).GAME
    return model


@dataclass(frozen=True)
class PackPage:
    """A Markdown page from a pack. It is untrusted, and never run as a template."""

    pack: Pack
    file: Path
    slug: str
    markdown: str

    @property
    def address(self) -> str:
        return f"{self.pack.folder}/{self.slug}/"


@dataclass(frozen=True)
class Book:
    root: Path
    """The folder that holds `mkdocs.yml`, `content`, `data` and `overrides`."""
    games: dict[str, Game]
    pack_pages: tuple[PackPage, ...] = ()
    house: bool = True
    """Whether our own content is in."""
    ignored: tuple[Path, ...] = ()
    """The files in packs that are neither YAML, JSON nor Markdown."""
