"""Gives a relay, on its own port, to a server that cannot take WebSockets."""

import select
import socket
from contextlib import suppress
from socketserver import TCPServer
from threading import Thread
from typing import Any

from rulebook.host.addresses import addresses
from rulebook.host.limits import Limits
from rulebook.host.relay import Relay
from rulebook.host.server import make_server

OPENING = b"GET /relay/"


def add_relay(front: TCPServer, host: str, port: int) -> None:
    """Requests under `relay/` are passed on to a relay on the loopback address."""
    listening = socket.create_server(("127.0.0.1", 0))
    server = make_server(None, Relay(Limits()), lambda: addresses(host, port))
    # Otherwise a browser would send its next request for a page down the same pipe.
    server.config.timeout_keep_alive = 0
    Thread(target=server.run, args=([listening],), daemon=True).start()
    usual = front.finish_request

    def finish_request(request: Any, client_address: Any) -> None:
        if request.recv(len(OPENING), socket.MSG_PEEK) != OPENING:
            return usual(request, client_address)
        with suppress(OSError), socket.create_connection(listening.getsockname()) as relay:
            _pipe({request: relay, relay: request})
        return None

    front.finish_request = finish_request  # type: ignore[method-assign]


def _pipe(ends: dict[socket.socket, socket.socket]) -> None:
    for end in ends:
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    while True:
        for source in select.select(list(ends), [], [])[0]:
            if not (data := source.recv(65_536)):
                return
            ends[source].sendall(data)
