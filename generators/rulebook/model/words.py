"""Matching words as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
# Letters that Unicode does not split into a base letter and an accent.
_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "'": "", "’": ""})
# The key that someone probably wants, when their guess is a different word for it.
_GUESSES = {
    "description": "text",
    "desc": "text",
    "effect": "text",
    "title": "name",
    "kind": "type",
    "result": "name",
    "equipment": "gear",
    "entries": "rows",
    "results": "rows",
    "success": "bands",
    "text": "read_aloud",
    "tests": "rolls",
    "enemies": "foes",
    "connects": "joins",
}


def composed(text: str) -> str:
    """With each loose accent joined to its letter. Use it on parsed values, never on syntax."""
    if text.isascii():
        return text
    marks = "".join(each for each in set(text) if unicodedata.category(each).startswith("M"))
    # Sorting a pile of accents takes quadratic time, so one that no language has is left alone.
    parts = re.split(f"([{marks}]{{31,}})", text) if marks else [text]
    return "".join(p if at % 2 else unicodedata.normalize("NFC", p) for at, p in enumerate(parts))


def slugify(name: str) -> str:
    """The id form of a name: `It's Just a Scratch` gives `its-just-a-scratch`."""
    return re.sub(r"[^a-z0-9]+", "-", _fold(name)).strip("-")


def name_key(name: str) -> str:
    """As `slugify`, but letters of other scripts are kept, so that such names stay distinct."""
    return re.sub(r"[\W_]+", "-", _fold(name)).strip("-") or name.strip()


def _fold(name: str) -> str:
    letters = name.casefold().translate(_UNSPLIT)
    if letters.isascii():
        return letters
    split = "".join(unicodedata.normalize("NFKD", letter) for letter in letters)
    return "".join(char for char in split if not unicodedata.combining(char))


@lru_cache(maxsize=4096)
def key_name(key: str) -> str:
    """The field that a typed key means: `Max Health` and `max-health` give `max_health`."""
    return re.sub(r"[\s_-]+", "_", key.translate(DASHES).strip().casefold())


def meant_key(key: str, known: list[str]) -> str | None:
    """The known key that an unknown one is a slip or another word for."""
    if _GUESSES.get(key) in known:
        return _GUESSES[key]
    return _nearest(key, known, 0.65)


def key_hint(key: str, known: list[str]) -> str:
    meant = meant_key(key, known)
    return f"Did you mean '{meant}'?" if meant else f"Use one of: {', '.join(known)}."


def hint(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or all of them when there are few."""
    choices = list(dict.fromkeys(known))
    if near := _nearest(word.casefold(), choices, 0.6):
        return f"Did you mean '{near}'?"
    return f"Use one of: {', '.join(choices)}." if 0 < len(choices) <= 20 else ""


def _nearest(word: str, choices: list[str], cutoff: float) -> str | None:
    from difflib import get_close_matches  # only a mistake needs it, and a roll must start quickly

    return next(iter(get_close_matches(word[:80], choices, n=1, cutoff=cutoff)), None)
