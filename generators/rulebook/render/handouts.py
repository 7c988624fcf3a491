"""Reads the parts of a paper out of a handout's plain text."""

import re
from dataclasses import dataclass
from itertools import zip_longest

_NUMBERED = re.compile(r"(\d{1,2}\.|\([a-z]\))\s+(.+)")
_POSTSCRIPT = re.compile(r"(P\. ?){1,3}S\b|P{1,3}S\b")
_AMOUNT = re.compile(r"[$£€]?\s?[-−]?\d[\d.,/ ]{0,12}[-a-z¢]{0,2}[.?]*|nil")


@dataclass(frozen=True)
class Paragraph:
    text: str

    @property
    def numbered(self) -> tuple[str, ...]:
        """Its number and the rest, or nothing."""
        return found.groups() if (found := _NUMBERED.fullmatch(self.text)) else ()

    @property
    def is_crosshead(self) -> bool:
        return self.text.isupper() and len(self.text) <= 60

    @property
    def is_postscript(self) -> bool:
        return bool(_POSTSCRIPT.match(self.text))


def paragraphs_of(text: str) -> list[Paragraph]:
    return [Paragraph(line.strip()) for line in text.splitlines() if line.strip()]


def columns_of_amounts(rows: tuple[tuple[str, ...], ...]) -> set[int]:
    """After the first, those that are mostly like `$4.10` or `12/6`. They are set to the right."""
    columns = ([entry for entry in column if entry] for column in zip_longest(*rows))
    return {
        n
        for n, entries in enumerate(columns)
        if n and 2 * sum(bool(_AMOUNT.fullmatch(entry)) for entry in entries) > len(entries)
    }
