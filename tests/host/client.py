"""Just enough of a y-websocket client."""

import pytest
from pycrdt import Doc, Map, create_sync_message, create_update_message, handle_sync_message
from websockets import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30


class Client:
    def __init__(self, address, **options):
        self.doc = Doc()
        self.holes = self.doc.get("post", type=Map)
        self.connecting = connect(address, proxy=None, max_size=None, **options)

    def __enter__(self):
        self.socket = self.connecting.__enter__()
        return self

    def __exit__(self, *_):
        self.socket.close()

    def put(self, name, value):
        before = self.doc.get_state()
        self.holes[name] = value
        self.socket.send(create_update_message(self.doc.get_update(before)))

    def read(self):
        message = self.socket.recv(PATIENCE)
        if message[0] == 0:
            handle_sync_message(message[1:], self.doc)
        return message

    def caught_up(self):
        """Its pigeonholes, once the relay has dealt with all that it sent."""
        self.socket.send(create_sync_message(self.doc))
        while self.read()[:2] != b"\0\1":
            pass
        return self.holes.to_py()

    def expect(self, name, value):
        while self.holes.get(name) != value:
            self.read()

    def closing_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                self.read()
        return closed.value.rcvd.code
