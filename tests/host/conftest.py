import socket
from contextlib import ExitStack
from threading import Thread

import pytest

from rulebook.host.limits import Limits
from rulebook.host.relay import Relay
from rulebook.host.server import make_server
from tests.host.client import Client


@pytest.fixture
def hosted():
    """Starts a server with these limits. Calling what it gives joins a room."""
    with ExitStack() as stack:

        def start(site=None, **limits):
            listening = socket.create_server(("127.0.0.1", 0))
            relay = Relay(Limits(**limits))
            server = make_server(site, relay, lambda: ["http://laptop.example/"])
            Thread(target=server.run, args=([listening],), daemon=True).start()
            stack.callback(setattr, server, "should_exit", True)

            def join(room="room"):
                return stack.enter_context(Client(f"ws://{join.address}/relay/{room}"))

            join.address, join.relay = f"127.0.0.1:{listening.getsockname()[1]}", relay
            return join

        yield start
