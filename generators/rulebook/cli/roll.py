"""`rulebook roll`. Each game's rolls are in its own module of this package."""

from pathlib import Path

import click

from rulebook.cli import FOLDER
from rulebook.cli.lazy import LazyCommands

ROLLS = LazyCommands(
    move="eldritch_world:move",
    stress="achtung_cthulhu:stress_roll",
    table="table:table",
    test="achtung_cthulhu:skill_test",
)


@click.group(commands=ROLLS)
@click.option("--book", type=FOLDER, help="Use another copy of the book.")
@click.pass_context
def roll(ctx: click.Context, book: Path | None) -> None:
    """Roll a table, a Move, a test or stress."""
    ctx.obj = book or ctx.obj
