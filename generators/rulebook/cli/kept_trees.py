"""Parsed files, kept from one roll to the next. Parsing would be a third of its time."""

import os
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulebook.load.tree import READINGS, Reading
from rulebook.render.cache import FileCache, default_folder, digest

_PACKAGE = Path(__file__).parents[1]


class KeptTrees:
    """One entry for each file, which an edit replaces."""

    def __init__(self) -> None:
        self.files = FileCache(default_folder())
        sources = (file for layer in ("load", "model") for file in (_PACKAGE / layer).glob("*.py"))
        self.code = digest(*(file.read_bytes() for file in sorted(sources)))

    def get(self, file: Path) -> Reading | None:
        kept = self.files.read(self._key(file))
        return pickle.loads(kept) if kept else None

    def __setitem__(self, file: Path, reading: Reading) -> None:
        self.files.write(self._key(file), pickle.dumps(reading))

    def _key(self, file: Path) -> str:
        return digest(self.code, os.fsencode(file))


@contextmanager
def kept_trees() -> Iterator[None]:
    before = READINGS.set(KeptTrees())
    try:
        yield
    finally:
        READINGS.reset(before)
