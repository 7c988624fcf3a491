"""`rulebook build`."""

import tempfile
from pathlib import Path

import click
from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config
from mkdocs.exceptions import PluginError

from rulebook.cli.options import with_shelf
from rulebook.cli.site_config import mkdocs_options
from rulebook.load.book import Shelf
from rulebook.model.problem import ProblemsFound
from rulebook.plugin import MARKER


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="site",
    show_default=True,
    help="The folder to write. An earlier build there is replaced.",
)
@click.option("--no-pdf", is_flag=True, help="Leave out the PDFs, which is much quicker.")
@with_shelf
def build(shelf: Shelf, out: Path, no_pdf: bool) -> None:
    """Build the site into a folder that any web server can host."""
    out = out.resolve()
    if out.exists() and any(out.iterdir()) and not (out / MARKER).exists():
        message = f"{out} holds files that this command did not make. Choose an empty folder."
        raise click.BadParameter(message, param_hint="--out")
    out.parent.mkdir(parents=True, exist_ok=True)
    # Built beside the old site and swapped in, so that a failure leaves the old one whole.
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as scratch:
        new = Path(scratch, "new")
        _run_mkdocs(shelf, new, no_pdf)
        if out.exists():
            out.rename(Path(scratch, "old"))
        new.rename(out)
    click.echo(f"Built the site in {out}")


def _run_mkdocs(shelf: Shelf, out: Path, no_pdf: bool) -> None:
    options = mkdocs_options(shelf, verbose=False, **({"pdf": False} if no_pdf else {}))
    config = load_config(site_dir=str(out), **options)
    config.plugins.on_startup(command="build", dirty=False)
    # MkDocs would log our problems in its own form; the command reports them instead.
    config.plugins.events["build_error"].append(_raise_problems)
    try:
        build_site(config)
    finally:
        config.plugins.on_shutdown()


def _raise_problems(error: Exception) -> None:
    if isinstance(error, PluginError) and isinstance(error.__cause__, ProblemsFound):
        raise error.__cause__
