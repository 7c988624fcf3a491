"""Checks that a generator's tags mean something, and that every result can fill its blanks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from rulebook.model.adventure.parts import Mistakes, under
from rulebook.model.base import Location, Scope
from rulebook.model.generator import blanks
from rulebook.model.generator.result import Entry, Roll
from rulebook.model.words import hint

if TYPE_CHECKING:
    from rulebook.model.game import Game
    from rulebook.model.generator import Generator, GeneratorLine


def mistakes(generator: "Generator", game: "Game") -> Mistakes:
    tables = [game.tables.get(slug) for line in generator.lines for slug in line.tables]
    items = {item for table in tables if table for row in table.rows for item in row.items.values()}
    if not all(tables) or (items and items - {item.id for item in game.items()}):
        return  # Whatever failed to load has been reported.
    yield from _stray_tags(generator, game)
    if not (generator.adventure or any(line.fills for line in generator.lines)):
        return
    choices = [_choices(line, game) for line in generator.lines]
    if unfilled := list(_unfilled(generator, game, choices)):
        yield from unfilled
    elif generator.adventure:
        pairs = zip(generator.lines, choices, strict=True)
        result = [(entries * line.count)[: line.count] for line, entries in pairs]
        yield from under(
            _unsound(blanks.rolled_adventure(game, generator, result), game), "adventure"
        )


def _stray_tags(generator: "Generator", game: "Game") -> Mistakes:
    tags = {tag for table in game.tables.values() for row in table.rows for tag in row.tags}
    for number, line in enumerate(generator.lines):
        for table in (game.tables[slug] for slug in line.tables):
            for tag in sorted({tag for row in table.rows for tag in row.not_with} - tags):
                cause = f"{table.name} has 'not_with: {tag}', but no row has that tag"
                yield ("lines", number, "tables"), f"{cause}. {hint(tag, sorted(tags))}"


def _choices(line: "GeneratorLine", game: "Game") -> list[Entry]:
    """Entries that between them hold every row and item that the line can give."""
    tables = [game.tables[slug] for slug in line.tables]
    return [Entry(item=item) for item in line.candidates(game)] + [
        Entry(tuple(Roll(table, 0, table.rows[at % len(table.rows)]) for table in tables))
        for at in range(max((len(table.rows) for table in tables), default=0))
    ]


def _lacking(generator: "Generator", game: "Game", choices: list[list[Entry]]) -> dict[str, str]:
    """Each blank that may be written, and an entry that cannot fill it, if there is one."""
    lacking: dict[str, str] = {}
    for line, entries in zip(generator.lines, choices, strict=True):
        offers = {entry.name: blanks.entry_values(game, "", entry) for entry in entries}
        for part in sorted({part for offer in offers.values() for part in offer}):
            without = next((name for name, offer in offers.items() if part not in offer), "")
            keys = (key for at in range(line.count) for key in blanks.entry_keys(line.label, at))
            lacking |= {key + part: without for key in keys}
    return lacking


def _unfilled(generator: "Generator", game: "Game", choices: list[list[Entry]]) -> Mistakes:
    lacking = _lacking(generator, game, choices)
    wanted = list(_blanks_in(generator.adventure, ("adventure",)))
    for number, (line, entries) in enumerate(zip(generator.lines, choices, strict=True)):
        for name, sources in line.fills.items():
            wanted += [(("lines", number, "fills", name), each) for each in sources]
        for row in (row for entry in entries if line.fills for row in entry.rows):
            for name in blanks.BLANK.findall(row.worded):
                if blanks.blank_key(name) not in (*line.fills, "then"):
                    cause = f"the row '{row.name}' has the blank {{{name}}}"
                    yield ("lines", number, "fills"), f"{cause}. Say here what fills it."
    for place, written in wanted:
        if (key := blanks.blank_key(written)) not in lacking:
            yield place, f"no line can fill {{{written}}}. {hint(key, lacking)}"
        elif lacking[key]:
            cause = f"the row '{lacking[key]}' cannot fill {{{written}}}"
            yield place, f"{cause}. Add that to its 'details' or 'items'."


def _blanks_in(value: Any, place: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(value, str):
        yield from ((place, name) for name in blanks.BLANK.findall(value))
    elif isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _blanks_in(each, (*place, key))


def _unsound(adventure: Any, game: "Game") -> Mistakes:
    model = game.collections()["adventures"]
    try:
        yield from model.model_validate(adventure, context=Scope(game.catalogue)).problems(game)
    except ValidationError as failure:
        for error in failure.errors():
            yield error["loc"], error["msg"].removeprefix("Value error, ")
