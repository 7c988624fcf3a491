"""Relays as processes of their own, and tables to play through them."""

import json
import os
import subprocess
from contextlib import contextmanager

from tests.support import ROOT, RULEBOOK, free_port, wait_for, write_files

STANDARD = ROOT / "node_modules/@y/websocket-server/src/server.js"


@contextmanager
def running(command, port, **environment):
    process = subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.DEVNULL)
    try:
        wait_for(f"http://127.0.0.1:{port}/")
        process.port, process.relay = port, f"ws://127.0.0.1:{port}/relay"
        yield process
    finally:
        process.terminate()
        process.wait(60)


def ours(folder, port=None):
    port, site = port or free_port(), write_files(folder / "site", {"index.html": "Home"})
    options = [f"--site={site}", "--host=127.0.0.1", f"--port={port}"]
    return running([*RULEBOOK, "host", *options], port)


def standard(_folder, port=None):
    port = port or free_port()
    return running(["node", STANDARD], port, HOST="127.0.0.1", PORT=str(port))


def start_tables(relay, tables, turns, pause, **environment):
    """Each seat takes a turn every `pause` seconds."""
    bundle = [ROOT / "node_modules/.bin/esbuild", "tests/host/tables.ts", "--bundle"]
    bundle += ["--format=esm", "--external:node:*", "--external:ws"]
    bundle += ["--alias:lib0/broadcastchannel=./tests/host/no-tabs.ts"]
    with subprocess.Popen(bundle, cwd=ROOT, stdout=subprocess.PIPE) as script:
        return subprocess.Popen(
            ["node", "--input-type=module", "-", relay, *map(str, (tables, turns, pause * 1000))],
            cwd=ROOT,
            env=os.environ | environment,
            stdin=script.stdout,
            stdout=subprocess.PIPE,
        )


def report_of(tables):
    return json.loads(tables.communicate(timeout=900)[0].splitlines()[-1])
