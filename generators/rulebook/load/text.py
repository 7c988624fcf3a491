"""Reading a text file in whichever encoding its editor chose."""

import re
from functools import lru_cache
from math import inf
from pathlib import Path

from rulebook.model.problem import Problem, ProblemsFound

MAX_BYTES = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def refuse(file: Path, message: str, line: int = 1, column: int = 1) -> ProblemsFound:
    return ProblemsFound([Problem(file, line, column, message)])


def read_text(file: Path, limit: int = MAX_BYTES) -> str:
    return decoded(file, read_bytes(file, limit))


def read_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if not file.is_file():
            raise refuse(file, "this is not a file." if file.exists() else "there is no such file.")
        with file.open("rb") as stream:
            raw = stream.read(min(file.stat().st_size, limit) + 1)
    except OSError as error:
        raise refuse(file, f"this file cannot be read: {error.strerror}.") from None
    if len(raw) > limit:
        raise refuse(file, f"this file is over the limit of {limit:,} bytes. Split it.")
    return raw


@lru_cache(maxsize=1000)
def decoded(file: Path, raw: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with `\\n` line ends and no BOM."""
    from charset_normalizer import from_bytes  # slow to import, and a roll seldom needs it

    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    if not readings:
        raise refuse(file, "this is not readable text. Save it as UTF-8.")
    # A wrong reading comes out longer in UTF-8. The library's `best` takes "−1" for cp1252.
    text = min(map(str, readings), key=lambda each: len(each.encode()))
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if bad := _CONTROL.search(text):
        line, column = position(text, bad.start())
        raise refuse(file, f"remove the control character U+{ord(bad[0]):04X}.", line, column)
    return text


def position(text: str, offset: int) -> tuple[int, int]:
    """The line and column of an offset, counted from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
