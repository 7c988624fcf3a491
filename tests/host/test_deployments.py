"""The table's own client against each way of running a relay that the manual offers."""

import re
import ssl
import subprocess
import time
from urllib.request import urlopen

import pytest

from tests.host.client import Client
from tests.host.relays import ours, report_of, running, standard, start_tables
from tests.support import ROOT, free_port, write_files

pytestmark = pytest.mark.feature


def assert_nothing_lost(playing, tables, turns):
    report = report_of(playing)
    assert report["sent"] == report["applied"] == report["distinct"] == tables * 5 * turns
    assert report["agreeing"] == tables


@pytest.mark.parametrize("server", [ours, standard])
def test_a_relay_that_is_killed_in_play_loses_nothing(server, tmp_path):
    with server(tmp_path) as first:
        playing = start_tables(first.relay, tables=1, turns=20, pause=0.15)
        assert playing.stdout.readline() == b"Seated\n"
        time.sleep(0.5)
        first.kill()
    with server(tmp_path, first.port):
        assert_nothing_lost(playing, tables=1, turns=20)


def test_the_manuals_nginx_serves_tls_and_keeps_each_room_to_one_relay(tmp_path, hosted):
    manual = (ROOT / "content/manual/hosting.md").read_text(encoding="utf-8")
    site = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    relays, secure, plain = [hosted(), hosted()], free_port(), free_port()
    certificate = tmp_path / "certificate.pem"
    signing = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem"
    signing += " -out certificate.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(signing.split(), cwd=tmp_path, check=True, capture_output=True)
    for written, here in {
        "127.0.0.1:8001": relays[0].address,
        "127.0.0.1:8002": relays[1].address,
        "listen 443": f"listen 127.0.0.1:{plain}; listen 127.0.0.1:{secure}",
        "/etc/ssl/rules": str(tmp_path),
        "/srv/site": str(tmp_path / "site"),
    }.items():
        assert written in site
        site = site.replace(written, here)
    spools = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{each}_temp_path {tmp_path / each};" for each in spools)
    whole = f"""daemon off; master_process off; pid {tmp_path}/pid; events {{}}
        http {{ access_log off; {paths} {site} }}"""
    write_files(tmp_path, {"nginx.conf": whole, "site/index.html": "Home"})

    with running(["/usr/sbin/nginx", "-e", "stderr", "-c", tmp_path / "nginx.conf"], plain):
        trust, address = ssl.create_default_context(cafile=certificate), f"127.0.0.1:{secure}"
        assert urlopen(f"https://{address}/", context=trust).read() == b"Home"
        assert b'"relay"' in urlopen(f"https://{address}/relay/", context=trust).read()
        relay = f"wss://{address}/relay"
        playing = start_tables(relay, 4, 3, 0.05, NODE_EXTRA_CA_CERTS=str(certificate))
        assert_nothing_lost(playing, tables=4, turns=3)
        for room in range(40):
            with Client(f"{relay}/{room}", ssl=trust) as guest:
                guest.caught_up()
    one, other = (set(each.relay.rooms) for each in relays)
    assert one
    assert other
    assert len(one) + len(other) == len(one | other) == 44
