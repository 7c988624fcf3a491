"""Reading a text file in whichever encoding its editor chose."""

import codecs
import re
import unicodedata
from pathlib import Path

from rulebook.model.problem import Problem, ProblemsFound

MAX_BYTES = 1_000_000
# Joined a letter at a time, since normalising a long run of accents takes quadratic time.
_SPLIT_ACCENT = re.compile(".[\u0300-\u036f]{1,4}")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")


def refuse(file: Path, message: str, line: int = 1, column: int = 1) -> ProblemsFound:
    return ProblemsFound([Problem(file, line, column, message)])


def read_text(file: Path) -> str:
    """UTF-8, UTF-16 or Windows-1252, with `\\n` line ends and no BOM."""
    try:
        if not file.is_file():
            raise refuse(file, "this is not a file." if file.exists() else "there is no such file.")
        with file.open("rb") as stream:
            raw = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise refuse(file, f"this file cannot be read: {error.strerror}.") from None
    if len(raw) > MAX_BYTES:
        raise refuse(file, f"this file is over the limit of {MAX_BYTES:,} bytes. Split it.")
    try:
        text = _decode(raw)
    except UnicodeDecodeError:
        raise refuse(file, "this is not readable text. Save it as UTF-8.") from None
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if bad := _CONTROL.search(text):
        line, column = position(text, bad.start())
        raise refuse(file, f"remove the control character U+{ord(bad[0]):04X}.", line, column)
    if not re.search("[\u0300-\u036f]", text):
        return text
    return _SPLIT_ACCENT.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def position(text: str, offset: int) -> tuple[int, int]:
    """The line and column of an offset, counted from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252")
