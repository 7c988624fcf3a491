"""A laptop that runs the real relay, and each device's own unreliable way to it."""

import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from rulebook.host.limits import Limits
from rulebook.host.relay import Relay
from rulebook.host.server import make_server
from rulebook.host.sidecar import OPENING
from tests.browser.fixtures import WIFI_HOST
from tests.support import free_port


class Laptop:
    """What `rulebook host` runs. Starting it again gives an empty relay."""

    def __init__(self, site):
        self.site, self.port = site, free_port()
        self.start()

    def start(self):
        listening = socket.create_server(("127.0.0.1", self.port))
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.relay = Relay(Limits())
        self.server = make_server(
            self.site, self.relay, lambda: [f"http://{WIFI_HOST}:{self.port}/"]
        )
        self.thread = Thread(target=self.server.run, args=([listening],), daemon=True)
        self.thread.start()

    def stop(self):
        self.server.should_exit = True
        self.thread.join(30)


class Wifi(ThreadingTCPServer):
    """A port that leads to the laptop. While it is not `working`, it carries pages but no relay."""

    daemon_threads = True

    def __init__(self, laptop):
        super().__init__(("127.0.0.1", 0), _Carrier)
        self.laptop, self.working, self.port = laptop, True, self.server_address[1]
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Carrier(BaseRequestHandler):
    def handle(self):
        near, wifi = self.request, self.server
        with suppress(OSError), socket.create_connection(("127.0.0.1", wifi.laptop.port)) as far:
            ends = {near: far, far: near}
            for end in ends:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            to_relay = near.recv(len(OPENING), socket.MSG_PEEK) == OPENING
            while True:
                ready = select.select(list(ends), [], [], 0.05)[0]
                if to_relay and not wifi.working:
                    return
                for source in ready:
                    if not (data := source.recv(65_536)):
                        return
                    ends[source].sendall(data)
