import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import ROOT, SAMPLES, serving, write_files

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Harness</title>
<link rel="stylesheet" href="../../assets/built/site.css">
<main><h1>Harness</h1><div class="tool"></div></main><footer style="height: 4rem"></footer>
<script type="module" src="../../assets/built/harness.js"></script></html>"""


@pytest.fixture(scope="session")
def url(site, book, tmp_path_factory):
    """The site's data and styles, with the harness on the characters pages."""
    folder = tmp_path_factory.mktemp("harness") / "book"
    for part in ("sheets", "schema", "assets"):
        shutil.copytree(site / part, folder / part)
    pages = [f"{game}/characters/index.html" for game in book.games]
    data = json.loads((site / "sheets/eldritch-world.json").read_bytes())
    character = json.loads((SAMPLES / "saved/record-1.json").read_bytes())["value"]
    ready = {"name": character["name"], "text": "", "source": "house", "character": character}
    changed = json.dumps(data | {"characters": {"blazej": ready}})
    write_files(folder, dict.fromkeys(pages, PAGE) | {"sheets/eldritch-world.json": changed})
    esbuild = [ROOT / "node_modules/.bin/esbuild", Path(__file__).with_name("harness.tsx")]
    options = ["--bundle", "--format=esm", "--jsx=automatic", "--jsx-import-source=preact"]
    options.append(f"--define:GAMES={json.dumps(list(book.games))}")
    options.append('--define:BUILD="harness"')
    out = f"--outdir={folder / 'assets/built'}"
    subprocess.run([*esbuild, *options, out, "--log-level=error"], check=True)
    with serving(folder) as address:
        yield address
