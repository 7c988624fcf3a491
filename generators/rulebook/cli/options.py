"""The options that say which book and packs a command works on."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from rulebook.cli import FOLDER
from rulebook.load.settings import configured_loader

PACK = click.Path(exists=True, path_type=Path)


def with_loader(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --book, --pack and --no-house, and passes the command a `loader` instead."""

    @click.option("--book", type=FOLDER, help="Use another copy of the book.")
    @click.option("--pack", "packs", type=PACK, multiple=True, help="Add a pack. Repeatable.")
    @click.option("--no-house", is_flag=True, help="Leave out our own house content.")
    @wraps(command)
    def run(book: Path | None, packs: tuple[Path, ...], no_house: bool, **options: Any) -> None:
        root = book or click.get_current_context().obj
        command(
            loader=configured_loader(root, [pack.resolve() for pack in packs], not no_house),
            **options,
        )

    return run
