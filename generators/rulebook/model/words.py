"""Matching words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
# Letters that Unicode does not split into a base letter and an accent.
_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "'": "", "’": ""})


def slugify(name: str) -> str:
    """The id form of a name: `It's Just a Scratch` gives `its-just-a-scratch`."""
    letters = name.casefold().translate(_UNSPLIT)
    if not letters.isascii():
        split = "".join(unicodedata.normalize("NFKD", letter) for letter in letters)
        letters = "".join(char for char in split if not unicodedata.combining(char))
    return re.sub(r"[^a-z0-9]+", "-", letters).strip("-")


@lru_cache(1024)
def key_name(key: str) -> str:
    """The field that a typed key means: `Max Health` and `max-health` give `max_health`."""
    return re.sub(r"[\s_-]+", "_", key.translate(DASHES).strip().casefold())


def hint(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or all of them when there are few."""
    import difflib  # Only a mistake needs it, and it would slow every roll.

    choices = list(dict.fromkeys(known))
    if near := difflib.get_close_matches(word.casefold()[:80], choices, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Use one of: {', '.join(choices)}." if 0 < len(choices) <= 20 else ""
