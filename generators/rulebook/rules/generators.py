"""Rolling a generator, so that no line contradicts another."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from rulebook.model.dice import Die
from rulebook.model.game import Game
from rulebook.model.generator import Generator, GeneratorLine
from rulebook.model.generator.result import Entry, Result, Roll, agree
from rulebook.model.table import Table
from rulebook.rules.tables import MAX_FOLLOWED, row_number, total

TRIES_AN_ENTRY = 100
TRIES_A_RESULT = 100


def _chain(game: Game, table: Table, source: Random, followed: bool = False) -> Iterator[Roll]:
    die = Die.parse(table.die)
    roll = total(table.die, [source.randint(1, die.sides) for _ in range(die.count)])
    row = table.rows[row_number(table, roll)]
    yield Roll(table, roll, row, followed)
    for slug in row.then:
        yield from _chain(game, game.tables[slug], source, followed=True)


def _rolled(game: Game, line: GeneratorLine, source: Random) -> Entry:
    chains = (islice(_chain(game, game.tables[s], source), MAX_FOLLOWED + 1) for s in line.tables)
    return Entry(tuple(roll for chain in chains for roll in chain))


def _names(entry: Entry) -> list[str]:
    return [entry.name, *(row.name for row in entry.more)]


def roll_line(
    game: Game, line: GeneratorLine, source: Random, beside: Sequence[Entry] = ()
) -> list[Entry]:
    """Up to `count` different entries that agree with those `beside` them."""
    if line.pick:
        drawn = (Entry(item=item) for item in line.candidates(game))
        fitting = [entry for entry in drawn if all(agree(entry, other) for other in beside)]
        return source.sample(fitting, min(line.count, len(fitting)))
    entries: list[Entry] = []
    # A row comes up twice in a result only once no other row is left.
    for is_fussy in (True, False):
        for _ in range(line.count * TRIES_AN_ENTRY):
            if len(entries) == line.count:
                break
            entry, others = _rolled(game, line, source), [*beside, *entries]
            names = _names(entry)
            if is_fussy:
                repeats = any(
                    entry.name in _names(other) or other.name in names for other in others
                )
            else:
                repeats = names in map(_names, entries)
            if not repeats and all(agree(entry, other) for other in others):
                entries.append(entry)
    return entries


def roll_generator(game: Game, generator: Generator, source: Random) -> Result:
    """A line stays empty only if nothing on it can agree with the rest."""
    lines = generator.lines
    result: list[list[Entry]] = []
    for _ in range(TRIES_A_RESULT):
        result = [[] for _ in lines]
        # Picks go first, since rows are chosen to suit them.
        for at in sorted(range(len(lines)), key=lambda at: not lines[at].pick):
            beside = [entry for entries in result for entry in entries]
            result[at] = roll_line(game, lines[at], source, beside)
        if all(entries or not line.tables for line, entries in zip(lines, result, strict=True)):
            break
    return result
