"""`rulebook roll`. Each game's module in this package brings its own commands."""

import click

from rulebook.cli.table import table
from rulebook.model.book import GAMES, game_module


@click.group()
def roll() -> None:
    """Roll a table, a Move, a test or stress."""


roll.add_command(table)
for _game_id in GAMES:
    for _command in game_module("rulebook.cli", _game_id).ROLLS:
        roll.add_command(_command)
