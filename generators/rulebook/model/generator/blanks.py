"""Filling blanks, such as `{Places 2.short}`, from a generator's result."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rulebook.model.generator.result import Entry, Result
from rulebook.model.item import Item
from rulebook.model.words import name_key

if TYPE_CHECKING:
    from rulebook.model.game import Game
    from rulebook.model.generator import Generator

BLANK = re.compile(r"\{([^{}\n]+)\}")
Values = dict[str, str]


def blank_key(written: str) -> str:
    return ".".join(map(name_key, written.split(".")))


def _sentences(*texts: str) -> str:
    return " ".join(text if text[-1] in ".!?…" else f"{text}." for text in texts if text)


def _of_item(key: str, item: Item) -> Values:
    return {key: f"[[{item.id}|{item.name}]]", f"{key}.name": item.name, f"{key}.id": item.slug}


def entry_values(game: "Game", key: str, entry: Entry) -> Values:
    if entry.item:
        return _of_item(key, entry.item)
    more = (text for row in entry.more for text in (row.name, row.text))
    found = {key: _sentences(entry.name, entry.text, *more)}
    found |= {f"{key}.name": entry.name, f"{key}.text": entry.text}
    found |= {f"{key}.{name}": text for row in entry.rows for name, text in row.details.items()}
    for role, item in entry.items.items():
        found |= _of_item(f"{key}.{role}", game.find(item))
    return found


def entry_keys(label: str, at: int) -> list[str]:
    """A line's first entry needs no number."""
    return [blank_key(each) for each in [label] * (at == 0) + [f"{label} {at + 1}"]]


def _plain_values(game: "Game", generator: "Generator", result: Result) -> Values:
    found: Values = {}
    for line, entries in zip(generator.lines, result, strict=True):
        for at, entry in enumerate(entries):
            for key in entry_keys(line.label, at):
                found |= entry_values(game, key, entry)
    return found


def wordings(game: "Game", generator: "Generator", result: Result) -> list[list[str]]:
    """Each entry as its row words it for this result, or nothing if it reads as it stands."""
    known = _plain_values(game, generator, result)

    def worded(fills: Mapping[str, tuple[str, ...]], at: int, entry: Entry) -> str:
        own = {name: known.get(blank_key(each[at % len(each)])) for name, each in fills.items()}
        own["then"] = " ".join(row.name for row in entry.more)
        text = entry.rows[0].worded if fills and len(entry.rows) == 1 else ""
        is_whole = all(own.get(blank_key(name)) for name in BLANK.findall(text))
        return fill(text, {name: each or "" for name, each in own.items()}) if is_whole else ""

    return [
        [worded(line.fills, at, entry) for at, entry in enumerate(entries)]
        for line, entries in zip(generator.lines, result, strict=True)
    ]


def fill(text: str, known: Values) -> str:
    """A blank that starts a sentence gets a capital. One that nothing fills is left as it is."""

    def filled(blank: re.Match[str]) -> str:
        key, before = blank_key(blank[1]), text[: blank.start()]
        value = known.get(key, blank[0])
        starts = not key.endswith(".id") and re.search(r"(^|\n|[.!?] )$", before)
        return value[:1].upper() + value[1:] if starts else value

    return BLANK.sub(filled, text)


def rolled_adventure(game: "Game", generator: "Generator", result: Result) -> Any:
    """The generator's adventure, as a pack would hold it."""
    known = _plain_values(game, generator, result)
    for line, texts in zip(generator.lines, wordings(game, generator, result), strict=True):
        for at, text in enumerate(texts):
            for key in entry_keys(line.label, at) if text else ():
                known |= {key: _sentences(text), f"{key}.name": text}

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: filled(each) for key, each in value.items()}
        if isinstance(value, list):
            return [filled(each) for each in value]
        return fill(value, known) if isinstance(value, str) else value

    return filled(generator.adventure)
