"""`rulebook roll`. Each game adds rolls of its own."""

from pathlib import Path

import click

from rulebook.cli import FOLDER
from rulebook.cli.kept_trees import kept_trees
from rulebook.cli.lazy import LazyCommands
from rulebook.model.book import PACKAGES


def _rolls() -> LazyCommands:
    """A name that an earlier game has taken gets the later game's id in front."""
    rolls = LazyCommands(
        table="rulebook.cli.table:table", generator="rulebook.cli.generator:generator"
    )
    for package in PACKAGES.values():
        for name, command in package.rolls.items():
            rolls[f"{package.id}-{name}" if name in rolls else name] = f"{package.name}.{command}"
    return rolls


@click.group(commands=_rolls())
@click.option("--book", type=FOLDER, help="Use another copy of the book.")
@click.pass_context
def roll(ctx: click.Context, book: Path | None) -> None:
    """Roll on a table or a generator, or make one of a game's own rolls."""
    ctx.obj = book or ctx.obj
    ctx.with_resource(kept_trees())
