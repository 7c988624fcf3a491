"""`rulebook host`."""

import errno
import socket
import tempfile
from contextlib import suppress
from pathlib import Path

import click
import segno

from rulebook.cli import FOLDER
from rulebook.cli.options import with_loader
from rulebook.cli.signals import stopping_tidily
from rulebook.host.addresses import EVERYWHERE, addresses
from rulebook.host.limits import Limits
from rulebook.host.relay import Relay
from rulebook.host.server import make_server
from rulebook.load.book import BookLoader


@click.command()
@click.option("--site", type=FOLDER, help="Serve this built site, in place of building one.")
@click.option("--host", default=EVERYWHERE, help="Use 127.0.0.1 to keep other devices out.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--no-pdf", is_flag=True, help="Build without the PDFs, which is much quicker.")
@with_loader
def host(loader: BookLoader, site: Path | None, host: str, port: int, no_pdf: bool) -> None:
    """Serve the site and a live table's relay, for game night."""
    if site and not (site / "index.html").is_file():
        raise click.BadParameter(
            f"{site} has no index.html. Build a site first.", param_hint="--site"
        )
    if site and click.get_current_context().params["packs"]:
        raise click.UsageError("A built site cannot take --pack. Leave out --site to build one.")
    with (
        _listen(host, port) as listening,
        stopping_tidily(),
        tempfile.TemporaryDirectory() as spare,
    ):
        site = site or _build(loader, Path(spare), no_pdf)
        _announce(host, port)
        with suppress(KeyboardInterrupt):
            make_server(site, Relay(Limits()), lambda: addresses(host, port)).run([listening])


def _listen(host: str, port: int) -> socket.socket:
    """Before the build, so that nobody waits for one only to be refused."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is in use. Choose another with --port."
            ) from None
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    # Asyncio sets this only on a socket of its own making. Without it, small messages wait.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def _build(loader: BookLoader, out: Path, no_pdf: bool) -> Path:
    # MkDocs is slow to import, and a built site has no need of it.
    from rulebook.cli.build import run_mkdocs

    click.echo("Building the site." + ("" if no_pdf else " The first time, its PDFs take minutes."))
    run_mkdocs(loader, out, no_pdf)
    return out


def _announce(host: str, port: int) -> None:
    found = addresses(host, port)
    if host == EVERYWHERE or not found:
        click.echo(f"On this computer: http://localhost:{port}/")
    for address in found:
        click.echo(f"On your network:  {address}")
    if found:
        segno.make(found[0], micro=False).terminal(compact=True, border=2)
        click.echo("Anyone on your network can open it. Use --host 127.0.0.1 to keep them out.")
    else:
        click.echo("No other device can reach it.")
    click.echo("Press Ctrl+C to stop.")
