"""The `roll` commands of Achtung! Cthulhu."""

import click

ROLLS: list[click.Command] = []
