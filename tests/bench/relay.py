"""One relay process under many tables, beside the standard y-websocket server."""

import re
import time
from pathlib import Path
from statistics import quantiles

from tests.host.relays import ours, report_of, standard, start_tables

TABLES, TURNS, PAUSE = 200, 36, 5


def load(sites):
    mine, theirs = (loaded(server, sites.folder) for server in (ours, standard))
    name = "`@y/websocket-server`"
    yield f"{TABLES} tables on one relay: commands lost", mine["lost"], theirs["lost"], "0"
    ratio = mine["latency"] / theirs["latency"]
    yield (
        "Their latency, seat to desk",
        f"{mine['latency']:.0f} ms ({ratio:.1f}×)",
        f"{theirs['latency']:.0f} ms, {name}",
        "2×",
    )
    yield "The relay's memory, minute by minute", mine["memory"], theirs["memory"], "Flat"


def loaded(server, folder):
    with server(folder) as relay:
        playing, memory = start_tables(relay.relay, TABLES, TURNS, PAUSE), []
        playing.stdout.readline()
        for _ in range(TURNS * PAUSE // 60):
            time.sleep(60)
            status = Path(f"/proc/{relay.pid}/status").read_text(encoding="utf-8")
            memory.append(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) * 1024 // 10**6)
        report = report_of(playing)
    return {
        "lost": f"{report['sent'] - report['distinct']} of {report['sent']:,}",
        "latency": quantiles(report["latencies"], n=20)[-1],
        "memory": f"{', '.join(map(str, memory))} MB",
    }
