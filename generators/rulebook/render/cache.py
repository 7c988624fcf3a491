"""Finished work, kept by the hash of its inputs. Losing any of it only costs time."""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

LIMIT = 256 * 2**20
"""Bytes. Past this, the entries that have gone unused longest are removed."""

_OURS = re.compile(r"[0-9a-f]{64}\.entry.*")


def digest(*inputs: bytes | str) -> str:
    hashes = (hashlib.sha256(i.encode() if isinstance(i, str) else i).digest() for i in inputs)
    return hashlib.sha256(b"".join(hashes)).hexdigest()


def default_folder() -> Path:
    return Path(os.environ.get("RULEBOOK_CACHE") or user_cache_path("dread-and-daring"))


@dataclass(frozen=True)
class FileCache:
    """Each entry is one file, put in place by a rename, so builds can share the folder."""

    folder: Path
    limit: int = LIMIT

    def read(self, key: str) -> bytes | None:
        file = self.folder / f"{key}.entry"
        try:
            check, _, content = file.read_bytes().partition(b"\n")
        except OSError:
            return None
        with suppress(OSError):
            os.utime(file)
        return content if check == digest(content).encode() else None

    def write(self, key: str, content: bytes) -> None:
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(prefix=f"{key}.entry", dir=self.folder)
            try:
                with os.fdopen(handle, "wb") as stream:
                    stream.write(digest(content).encode() + b"\n" + content)
                Path(draft).replace(self.folder / f"{key}.entry")
            finally:
                Path(draft).unlink(missing_ok=True)

    def trim(self) -> None:
        entries = []
        for file in self.folder.glob("*.entry*"):
            with suppress(OSError):
                if _OURS.fullmatch(file.name):
                    entries.append((file.stat(), file))
        room = self.limit
        for stat, file in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            room -= stat.st_size
            if room < 0:
                with suppress(OSError):
                    file.unlink()
