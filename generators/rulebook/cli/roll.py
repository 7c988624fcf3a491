"""`rulebook roll`. Each game's rolls are in its own module of this package."""

from pathlib import Path
from pkgutil import resolve_name

import click

from rulebook.cli import FOLDER

ROLLS = {
    "move": "eldritch_world:move",
    "stress": "achtung_cthulhu:stress_roll",
    "table": "table:table",
    "test": "achtung_cthulhu:skill_test",
}


class Rolls(click.Group):
    """Imports only the roll that is called, so that none waits for another game's models."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(ROLLS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in ROLLS:
            return None
        command: click.Command = resolve_name(f"{__package__}.{ROLLS[cmd_name]}")
        return command


@click.group(cls=Rolls)
@click.option("--book", type=FOLDER, help="Use another copy of the book.")
@click.pass_context
def roll(ctx: click.Context, book: Path | None) -> None:
    """Roll a table, a Move, a test or stress."""
    ctx.obj = book or ctx.obj
