"""The search index, built here so that a phone has only to read it.

`browser/search/index.ts` describes what is published.
"""

import json
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise
from math import log

from rulebook.model.book import Book
from rulebook.render.pages import Pages
from rulebook.render.search.entries import Entry, entries_of
from rulebook.render.search.words import COMMON, FILLER, FORMS, pairs, related, stem, terms, words

SHOWN = 180
"""How many characters of an entry are published, to show beneath its name."""
SEARCHED = 3000
MAX_REPEATS = 3


def search_files(book: Book, rendered: Pages) -> dict[str, str]:
    games = {game.id: game.about.name for game in book.games.values()}
    english = {"filler": sorted(FILLER), "forms": FORMS, "pairs": pairs(), "related": related()}
    index = {"games": games, "english": english, **_inverted(entries_of(book, rendered))}
    return {"search/rules.json": json.dumps(index, ensure_ascii=False, separators=(",", ":"))}


def _inverted(entries: list[Entry]) -> dict[str, object]:
    in_phrases, in_texts = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    spread = Counter[str]()
    phrases: list[frozenset[str]] = []
    published = []
    for number, entry in enumerate(entries):
        names = _phrases(entry.name, *entry.aliases)
        own = list(dict.fromkeys([*names, *_phrases(*entry.headings, *entry.questions)]))
        for phrase in own:
            for term in phrase:
                in_phrases[term].append(len(phrases))
            phrases.append(phrase)
        text = Counter(terms(f"{entry.kind} {entry.words[:SEARCHED]}"))
        for term, count in text.items():
            in_texts[term] += [number] * min(count, MAX_REPEATS)
        # Prose uses a word in passing, so it does less to make the word a common one.
        spread.update(dict.fromkeys(text, 1) | {term: 3 for phrase in own for term in phrase})
        counts = {"names": len(names), "phrases": len(own), "length": text.total()}
        published.append(entry.published(SHOWN) | counts)
    weights = {term: _weight(term, count / len(entries)) for term, count in spread.items()}
    order = sorted(weights)
    return {
        "entries": published,
        "terms": order,
        "spellings": _spellings(entries),
        "weights": [weights[term] for term in order],
        "inPhrases": [_steps(in_phrases[term]) for term in order],
        "inTexts": [_steps(in_texts[term]) for term in order],
        "phraseWeights": [sum(weights[term] for term in phrase) for phrase in phrases],
    }


def _weight(term: str, share: float) -> int:
    """Rare terms weigh most. Whole numbers keep the index small."""
    return max(1, round(log(1 + 2 / (share + 0.004)) * (2 if term in COMMON else 3)))


def _spellings(entries: list[Entry]) -> list[str]:
    texts = (" ".join((each.name, *each.aliases, *each.questions)) for each in entries)
    return sorted(set().union(*map(_unlike_their_stems, texts)))


@lru_cache(maxsize=20_000)
def _unlike_their_stems(text: str) -> frozenset[str]:
    return frozenset(word for word in words(text) if len(word) > len(stem(word)) + 2)


def _phrases(*texts: str) -> list[frozenset[str]]:
    return list(dict.fromkeys(frozenset(terms(text)) for text in texts))


def _steps(numbers: list[int]) -> list[int]:
    """Each number as its distance from the last, which compresses far better."""
    return [after - before for before, after in pairwise([0, *numbers])]
