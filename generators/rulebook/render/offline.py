"""Tells the service worker which files make up a built site."""

import base64
import hashlib
import json
from pathlib import Path
from urllib.parse import quote

WORKER = "sw.js"
LARGEST_PDF = 300_000
"""Bytes. Records are smaller and are always saved; a book is saved when its reader asks."""
_NEVER_SAVED = {WORKER, "404.html", "sitemap.xml", "sitemap.xml.gz"}
_LIST = "self.SITE_FILES="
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
    files: dict[str, dict[str, str]] = {"always": {}, "on_request": {}}
    for file in sorted(site.rglob("*")):
        path = file.relative_to(site).as_posix()
        # Many hosts refuse to serve hidden files.
        if file.is_file() and path not in _NEVER_SAVED and "/." not in f"/{path}":
            content = file.read_bytes()
            large = file.suffix == ".pdf" and len(content) > LARGEST_PDF
            digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
            files["on_request" if large else "always"][quote(path)] = digest
    worker = site / WORKER
    code = worker.read_text(encoding="utf-8")
    if code.startswith(_LIST):
        code = code.partition("\n")[2]
    worker.write_text(f"{_LIST}{json.dumps(files)};\n{code}", encoding="utf-8")


def retire_worker(site: Path) -> None:
    """For live reload: a worker that an earlier site left at this address removes itself."""
    (site / WORKER).write_text(_RETIRING_WORKER, encoding="utf-8")
