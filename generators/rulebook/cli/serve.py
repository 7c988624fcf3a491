"""`rulebook serve`."""

import errno

import click
from mkdocs.commands.serve import serve as serve_site

from rulebook.cli.options import with_shelf
from rulebook.cli.site_config import mkdocs_options
from rulebook.load.book import Shelf


@click.command()
@click.option("--host", default="127.0.0.1", help="Use 0.0.0.0 to let phones on your wifi in.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@with_shelf
def serve(shelf: Shelf, host: str, port: int) -> None:
    """Serve the site, and reload it whenever a file is saved."""
    options = mkdocs_options(shelf, verbose=True)
    try:
        serve_site(dev_addr=f"{host}:{port}", livereload=True, **options)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.ClickException(f"Port {port} is in use. Choose another with --port.") from None
