import gzip
import json
import socket
from http.client import HTTPConnection
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from rulebook.cli import main
from rulebook.host.addresses import addresses
from rulebook.host.sidecar import add_relay
from tests.host.client import Client
from tests.support import write_files

PAGE = "A long page. " * 100


@pytest.fixture
def folder(tmp_path):
    files = {"index.html": PAGE, "404.html": "Lost", ".git/config": "secret"}
    write_files(tmp_path, {"outside.txt": "secret"})
    site = write_files(tmp_path / "site", files)
    (site / "link.txt").symlink_to(tmp_path / "outside.txt")
    return site


def get(address, path, **headers):
    connection = HTTPConnection(address, timeout=30)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_pages_are_compressed_and_checked_afresh(hosted, folder):
    page = get(hosted(folder).address, "/", **{"Accept-Encoding": "gzip"})
    assert (gzip.decompress(page.read()).decode(), page.headers["Cache-Control"]) == (
        PAGE,
        "no-cache",
    )


def test_nothing_outside_the_site_or_hidden_in_it_is_served(hosted, folder):
    address = hosted(folder).address
    for path in ("/../outside.txt", "/%2e%2e/outside.txt", "/link.txt", "/.git/config", "/a%00b"):
        answer = get(address, path)
        assert (answer.status, b"secret" in answer.read()) == (404, False)


def test_only_a_desk_on_localhost_is_told_the_networks_address(hosted):
    address = hosted().address
    told = [json.load(get(address, "/relay/", Host=name)) for name in ("localhost", "club.example")]
    assert [each["addresses"] for each in told] == [["http://laptop.example/"], []]


def test_the_home_network_comes_first(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.3", "192.168.1.7"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert addresses("0.0.0.0", 80) == ["http://192.168.1.7:80/", "http://172.17.0.1:80/"]
    assert addresses("127.0.0.1", 80) == []


def test_a_plain_server_gains_a_relay_on_the_same_port():
    class Plain(StreamRequestHandler):
        def handle(self):
            self.request.recv(9999)
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nplain")

    with ThreadingTCPServer(("127.0.0.1", 0), Plain) as front:
        add_relay(front, *front.server_address)
        Thread(target=front.serve_forever, args=(0.05,), daemon=True).start()
        address = f"127.0.0.1:{front.server_address[1]}"
        with Client(f"ws://{address}/relay/a") as desk, Client(f"ws://{address}/relay/a") as seat:
            desk.put("view", "one")
            desk.caught_up()
            assert seat.caught_up() == {"view": "one"}
        assert json.load(get(address, "/relay/"))["relay"] == 1
        assert get(address, "/page/").read() == b"plain"
        front.shutdown()


def test_a_wrong_call_or_a_busy_port_is_explained(folder):
    def refusal(*args):
        result = CliRunner().invoke(main, ["host", "--host", "127.0.0.1", *map(str, args)])
        return result.exit_code, result.output.splitlines()[-1]

    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert refusal("--port", port) == (
            1,
            f"Error: Port {port} is in use. Choose another with --port.",
        )
    assert "has no index.html" in refusal("--site", folder.parent)[1]
    assert "cannot take --pack" in refusal("--site", folder, "--pack", folder)[1]
