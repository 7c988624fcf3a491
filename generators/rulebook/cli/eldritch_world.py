"""The `roll` commands of Eldritch World."""

import click

ROLLS: list[click.Command] = []
