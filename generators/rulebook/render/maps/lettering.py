"""Breaking a name into lines, since SVG does not."""

import textwrap
from unicodedata import east_asian_width

LETTER = 7.3
"""A little over the width of an ordinary letter, in any game's lettering."""
LINE = 14
LONGEST_WORD = 13
MOST_LINES = 4


def _letter(text: str) -> float:
    """The mean width of this text's letters."""
    wide = sum(east_asian_width(each) in "WF" for each in text)
    return LETTER * (1 + (wide + sum(map(str.isupper, text[1:])) * 0.3) / max(len(text), 1))


def narrowest(text: str) -> float:
    """The width that it needs if no ordinary word is to be broken."""
    longest = max(map(len, text.replace("-", "- ").split()), default=0)
    return min(max(longest, len(text) / 3) * _letter(text), LONGEST_WORD * LETTER)


def lines(text: str, width: float, most: int = MOST_LINES) -> list[str]:
    """What does not fit is cut short. The map's key has the whole of it."""
    letters = max(int(width / _letter(text) + 0.01), 3)
    return textwrap.wrap(text, letters, max_lines=most, placeholder="…")
