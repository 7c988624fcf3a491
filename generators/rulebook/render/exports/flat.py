"""A table that stands alone, with nothing left to look up in its game."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from rulebook.model.dice import Die, row_labels
from rulebook.model.fields import plain
from rulebook.model.game import Game
from rulebook.model.item import HOUSE, PRINTED, RULING
from rulebook.model.rows import Row
from rulebook.model.table import Table


@dataclass(frozen=True)
class FlatRow:
    low: int
    high: int
    name: str
    text: str


@dataclass(frozen=True)
class FlatTable:
    slug: str
    name: str
    text: str
    source: str
    """In words: the game's name, and a mark such as `(house content)`."""
    die: str
    rows: tuple[FlatRow, ...]

    @property
    def labels(self) -> list[str]:
        return row_labels(self.die, [(row.low, row.high) for row in self.rows])


def flatten(game: Game, table: Table) -> FlatTable:
    def details(row: Row) -> str:
        called = " and ".join(game.tables[slug].name for slug in row.then)
        return _one_line(f"{row.text} Then roll on {called}." if called else row.text)

    marks = {PRINTED: "", HOUSE: " (house content)", RULING: " (ruling)"}
    source = game.about.name + marks.get(table.source, f" (pack: {table.source})")
    rows = tuple(
        FlatRow(low, high, row.name, details(row))
        for row, (low, high) in zip(table.rows, table.ranges, strict=True)
    )
    return FlatTable(table.slug, table.name, _one_line(plain(table.text)), source, table.die, rows)


def with_plain_die(table: FlatTable) -> FlatTable:
    """The same odds without a d66 or a negative result, and a note if that took a change."""
    die = Die.parse(table.die)
    results = die.results
    bottom = min(row.low for row in table.rows)
    if not die.digits and bottom >= 0:
        return table

    def up_to(roll: int) -> int:
        """How many rolls there are from the die's lowest up to this one."""
        return (
            bisect_right(results, roll) + max(0, roll - results[-1]) + min(0, roll + 1 - results[0])
        )

    count, sides = (1, len(results)) if die.digits else (die.count, die.sides)
    new = Die(count, sides, max(0, results[0] - bottom - count))
    start = count + new.modifier
    rows = tuple(
        replace(row, low=start + up_to(row.low - 1), high=start + up_to(row.high) - 1)
        for row in table.rows
    )
    note = f"Renumbered from {die} to {new}, which this format can hold. The odds are the same."
    return replace(table, die=str(new), rows=rows, text=f"{table.text} {note}".strip())


def _one_line(text: str) -> str:
    return " ".join(text.split())
