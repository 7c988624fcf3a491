"""The `rulebook` command. It exits with 1 for problems in a user's files, 2 for a wrong call."""

import warnings
from pathlib import Path
from typing import Any

import click

from rulebook.cli.lazy import LazyCommands
from rulebook.model.problem import Doubt, ProblemsFound

COMMANDS = LazyCommands(
    (name, f"{__name__}.{name}:{name}")
    for name in ("build", "bundle", "check", "export", "host", "new", "roll", "serve", "sheet")
)


class ReportingGroup(click.Group):
    """Turns a problem in the user's files into a message."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ProblemsFound as error:
            count = len(error.problems)
            click.echo(f"{error}\n{count} problem{'s' * (count != 1)} found.", err=True)
            ctx.exit(1)
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}.") from None


FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.group(
    cls=ReportingGroup, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="dread-and-daring")
@click.option("--book", type=FOLDER, help="Use another copy of the book.")
@click.pass_context
def main(ctx: click.Context, book: Path | None) -> None:
    """Rules, dice and printable records for roleplaying games."""
    ctx.obj = book
    ctx.with_resource(warnings.catch_warnings())
    warnings.simplefilter("default", Doubt)
    warnings.showwarning = lambda message, *_, **__: click.echo(f"Warning: {message}", err=True)
