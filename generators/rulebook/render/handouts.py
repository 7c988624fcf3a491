"""Reads the parts of a paper out of a handout's plain text."""

import re
from dataclasses import dataclass

_NUMBERED = re.compile(r"(\d{1,2}\.|\([a-z]\))\s+(.+)")
_POSTSCRIPT = re.compile(r"(P\. ?){1,3}S\b|P{1,3}S\b")
_AMOUNT = re.compile(r"[$£€]?\s?[-−]?\d[\d.,/ ]{0,12}[-a-z¢]{0,2}\.?")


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


def is_amount(entry: str) -> bool:
    """Such as `$4.10`, `12/6` or `40 fr`, which a ledger sets to the right."""
    return bool(_AMOUNT.fullmatch(entry))
