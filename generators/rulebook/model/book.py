"""The games on offer, and a whole loaded book."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from rulebook.model.game import Game, Pack
from rulebook.model.game_package import discover
from rulebook.model.picture import Picture
from rulebook.model.questions import Answer

PACKAGES = discover()
GAMES = tuple(PACKAGES)


def game_model(game_id: str) -> type[Game]:
    model: type[Game] = PACKAGES[game_id].load(PACKAGES[game_id].model)
    return model


@dataclass(frozen=True)
class PackPage:
    """A Markdown page from a pack. It is untrusted, and never run as a template."""

    pack: Pack
    file: Path
    slug: str
    markdown: str
    pictures: Callable[[str], Picture] = field(compare=False)
    """Reads a picture that the page names. Raises ValueError."""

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
    """The files in packs that are not YAML, JSON, Markdown or pictures."""
    answers: tuple[Answer, ...] = ()
