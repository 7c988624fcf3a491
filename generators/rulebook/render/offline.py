"""Tells the service worker which files make up a built site, and packs them for the journey."""

import base64
import hashlib
import json
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

import zstandard

WORKER = "sw.js"
PARCELS = "assets/offline"
PARCEL_BYTES = 1_500_000
"""Before compression. Small enough that a dropped connection wastes little."""
_TEXT_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".md": "text/markdown",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_NEVER_SAVED = {WORKER, "404.html", "sitemap.xml", "sitemap.xml.gz"}
_LIST = "self.SITE_FILES="
_GIT_ATTRIBUTES = "# Offline saving checks every byte, so git must not change line ends.\n* -text\n"
_RETIRING_WORKER = """\
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
async function retire() {
  await registration.unregister();
  for (const tab of await clients.matchAll()) tab.navigate(tab.url);
}
"""


def list_files_in_worker(site: Path) -> None:
    """Run it last: the worker refuses a file that no longer matches the hash taken here."""
    shutil.rmtree(site / PARCELS, ignore_errors=True)
    (site / ".gitattributes").write_bytes(_GIT_ATTRIBUTES.encode())
    listed: dict[str, list[dict[str, Any]]] = {"always": [], "on_request": []}
    texts: dict[str, list[str]] = {suffix: [] for suffix in _TEXT_TYPES}
    for path in _published(site):
        suffix = PurePosixPath(path).suffix
        if suffix in texts:
            texts[suffix].append(path)
        else:
            for_print = suffix == ".pdf" or path.startswith("print/")
            described = _describe(path, (site / path).read_bytes())
            listed["on_request" if for_print else "always"].append(described)
    for suffix, paths in texts.items():
        for number, batch in enumerate(_batches(site, paths), 1):
            listed["always"].append(_write_parcel(site, suffix, number, batch))
    worker = site / WORKER
    code = worker.read_text(encoding="utf-8")
    if code.startswith(_LIST):
        code = code.partition("\n")[2]
    worker.write_text(f"{_LIST}{json.dumps(listed, separators=(',', ':'))};\n{code}", "utf-8")


def retire_worker(site: Path) -> None:
    """For live reload: a worker that an earlier site left at this address removes itself."""
    (site / WORKER).write_text(_RETIRING_WORKER, encoding="utf-8")


def _published(site: Path) -> Iterator[str]:
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        # Many hosts refuse to serve hidden files.
        if file.is_file() and path not in _NEVER_SAVED and "/." not in f"/{path}":
            yield path


def _describe(path: str, content: bytes) -> dict[str, Any]:
    digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
    return {"path": quote(path), "hash": digest, "size": len(content)}


def _batches(site: Path, paths: list[str]) -> Iterator[dict[str, bytes]]:
    """Read one at a time, since a large site's text is over 100 MB."""
    batch: dict[str, bytes] = {}
    for path in paths:
        content = (site / path).read_bytes()
        if batch and sum(map(len, batch.values())) + len(content) > PARCEL_BYTES:
            yield batch
            batch = {}
        batch[path] = content
    if batch:
        yield batch


def _write_parcel(site: Path, suffix: str, number: int, files: dict[str, bytes]) -> dict[str, Any]:
    """Files of one type, end to end and compressed, so that they travel small from any host."""
    # Not `.zst`, which a host may mark as an encoding for the browser to undo.
    path = f"{PARCELS}/{suffix[1:]}-{number}.bin"
    # Unlike gzip, Zstandard looks back far enough to find the code that the tools share.
    packed = zstandard.compress(b"".join(files.values()), level=9)
    (site / PARCELS).mkdir(parents=True, exist_ok=True)
    (site / path).write_bytes(packed)
    holds = [_describe(*each) for each in files.items()]
    return _describe(path, packed) | {"type": _TEXT_TYPES[suffix], "holds": holds}
