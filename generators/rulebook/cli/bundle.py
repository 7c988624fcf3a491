"""`rulebook bundle`."""

from dataclasses import replace
from pathlib import Path

import click

from rulebook.cli.check import checked
from rulebook.cli.draft import write_files
from rulebook.cli.options import PACK, with_loader
from rulebook.load.book import BookLoader, open_pack
from rulebook.load.links import real
from rulebook.load.text import refuse
from rulebook.model.bundle import MAX_BUNDLE_BYTES
from rulebook.render.bundle import bundle_text


@click.command()
@click.argument("folder", metavar="DIR", type=PACK)
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.  [default: DIR's name with .json, beside it]",
)
@with_loader
def bundle(loader: BookLoader, folder: Path, out: Path | None) -> None:
    """Check a pack, and write it as one file for the site's library or for --pack.

    Give --pack for any other pack whose items it names.
    """
    folder = real(folder)
    out = real(out) if out else folder.parent / f"{folder.name}.json"
    loader = replace(loader, packs=[folder, *loader.packs])
    if any(out.is_relative_to(real(pack)) for pack in loader.packs):
        message = f"{out} would become part of a pack that is being read. Write it elsewhere."
        raise click.BadParameter(message, param_hint="--out")
    if out.suffix.lower() != ".json":
        raise click.BadParameter("give a name that ends in .json.", param_hint="--out")
    book, _ = checked(loader)
    pack, _ = open_pack(folder, [])
    content = bundle_text(loader, book, pack, folder).encode()
    if len(content) > MAX_BUNDLE_BYTES:
        sizes = f"{len(content):,} bytes, over the limit of {MAX_BUNDLE_BYTES:,}"
        raise refuse(folder, f"as one file, this pack would be {sizes}. Split it.")
    write_files(out.parent, {out.name: content}, str(out))
    count = sum(item.source == pack.name for item in book.games[pack.game].with_secrets.items())
    click.echo(f"Wrote {pack.name}, with {count} item{'s' * (count != 1)}, to {out}")
