"""`rulebook build`."""

from pathlib import Path

import click
from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config
from mkdocs.exceptions import PluginError

from rulebook.cli.draft import drafting
from rulebook.cli.options import with_loader
from rulebook.cli.site_config import mkdocs_options
from rulebook.load.book import BookLoader
from rulebook.load.folder import MARKER
from rulebook.model.problem import ProblemsFound

A_DISKS_OWN = ("lost+found", "System Volume Information", "$RECYCLE.BIN")


@click.command()
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="site",
    show_default=True,
    help="The folder to write. An earlier build there is replaced.",
)
@click.option("--no-pdf", is_flag=True, help="Leave out the PDFs, which is much quicker.")
@with_loader
def build(loader: BookLoader, out: Path, no_pdf: bool) -> None:
    """Build the site into a folder that any web server can host."""
    out = out.resolve()
    if refusal := _refusal(out, loader):
        raise click.BadParameter(f"{out} {refusal}. Choose another folder.", param_hint="--out")
    with drafting(out, f"the site in {out}") as draft:
        run_mkdocs(loader, draft.new, no_pdf)
        # The folder itself stays, for a shell or server that is in it, and so does a hidden `.git`.
        draft.publish(_to_add(draft.new, out), _visible(out))
    click.echo(f"Built the site in {out}")


def _refusal(out: Path, loader: BookLoader) -> str:
    if out.exists() and _visible(out) and not (out / MARKER).exists():
        return "holds files that this command did not make"
    if any(source.resolve().is_relative_to(out) for source in (loader.root, *loader.packs)):
        return "holds a pack or the book, which a build would delete"
    if any(out.is_relative_to(loader.root / part) for part in ("content", "data", "overrides")):
        return "is among the book's own files"
    return ""


def _visible(out: Path) -> list[Path]:
    names = (entry.name for entry in out.iterdir())
    return [Path(name) for name in names if not name.startswith(".") and name not in A_DISKS_OWN]


def _to_add(new: Path, out: Path) -> list[Path]:
    """A hidden file that is there already may be its owner's, so it is never replaced."""
    added = []
    for ours in sorted(new.iterdir()):
        theirs = out / ours.name
        if not (ours.name.startswith(".") and theirs.exists()):
            added.append(Path(ours.name))
        elif ours.is_file() and (lines := _lines(ours)) and lines[-1] not in _lines(theirs):
            click.echo(f"Warning: {theirs} was kept. Add this to it:", err=True)
            click.echo("\n".join(lines), err=True)
    return added


def _lines(file: Path) -> list[str]:
    return file.read_text("utf-8", errors="replace").splitlines()


def run_mkdocs(loader: BookLoader, out: Path, no_pdf: bool) -> None:
    options = mkdocs_options(loader, verbose=False, **({"pdf": False} if no_pdf else {}))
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
