"""Text to search terms. `browser/search/words.ts` reads a query in the same way."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import yaml
from snowballstemmer import stemmer

from rulebook.model.words import DASHES

_ENGLISH = yaml.safe_load(Path(__file__).with_name("english.yml").read_text(encoding="utf-8"))


def _groups(key: str) -> list[str]:
    return re.split(r"[;\n]", _ENGLISH[key].strip())


FILLER = frozenset(_ENGLISH["filler"].split())
FORMS = {form: first for first, *forms in map(str.split, _groups("forms")) for form in forms}

_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "ß": "ss", "ς": "σ"})
# Thai, Lao, Myanmar, Khmer, kana and Han, which put no spaces between words.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
# A band such as 6-, 7-9 or 10+; a character that stands alone; or a word.
_WORD = re.compile(rf"[0-9]+-[0-9]+|[0-9]+[-+](?!\w)|[{_UNSPACED}]|[^\W_{_UNSPACED}]+|([^\0-\x7f])")
_SPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        ("(...)our", r"\1or"),
        ("(...)is(e|ed|es|ing|ation)$", r"\1iz\2"),
        ("ence(s?)$", r"ense\1"),
        # The two runtimes' stemmers differ on only these endings.
        ("bl(y|ies)$", "ble"),
        ("log(y|ies)$", "log"),
    )
]
_PORTER = stemmer("porter")


def words(text: str) -> list[str]:
    """In lower case, without accents, and without the punctuation between them."""
    text = text.lower().translate(DASHES)
    if not text.isascii():
        split = unicodedata.normalize("NFKD", text.translate(_UNSPLIT))
        text = "".join(each for each in split if unicodedata.category(each)[0] != "M")
    text = re.sub(r"['’]|(?<=\bre)-|(?<=\bco)-", "", text)
    found = _WORD.finditer(text)
    return [each[0] for each in found if not each[1] or unicodedata.category(each[1]) == "So"]


def key_words(text: str) -> list[str]:
    """The words that carry the meaning, or all of them if none do."""
    every = words(re.sub(r"(?i)\bwill (?=(i|we|it|my|the|they|he|she|an?)\b)", "", text))
    paired: list[str] = []
    for word in every:
        pair = pairs().get(f"{stem(paired[-1])} {stem(word)}") if paired else None
        paired[len(paired) - bool(pair) :] = [pair or word]
    return [word for word in paired if word not in FILLER] or paired


@cache
def pairs() -> dict[str, str]:
    """The terms of two words, to the one word that they are read as."""
    return {" ".join(map(stem, pair)): "".join(pair) for pair in map(str.split, _groups("pairs"))}


@cache
def stem(word: str) -> str:
    """One term for a word's plural, tenses and spellings."""
    word = FORMS.get(word, word)
    if not re.fullmatch("[a-z]{3,}", word):
        return re.sub("([0-9])s$", r"\1", word)
    for pattern, replacement in _SPELLINGS:
        word = pattern.sub(replacement, word, count=1)
    return str(_PORTER.stemWord(word))


COMMON = frozenset(map(stem, _ENGLISH["common"].split()))


@lru_cache(maxsize=50_000)
def terms(text: str) -> tuple[str, ...]:
    return tuple(map(stem, key_words(text)))


def related() -> list[list[list[str]]]:
    """Each is the terms that may be asked, then those that they may stand for if these differ."""
    return [
        [list(dict.fromkeys(map(stem, side.split()))) for side in group.split(">")]
        for group in _groups("related")
    ]
