"""One result of a generator, and whether its parts can stand together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from rulebook.model.item import Item
from rulebook.model.rows import Row
from rulebook.model.table import Table


@dataclass(frozen=True)
class Roll:
    table: Table
    roll: int
    row: Row
    followed: bool = False
    """Whether another row led to it."""


@dataclass(frozen=True)
class Entry:
    """One result on a line: its rolls, in the order made, or the item that it picked."""

    rolls: tuple[Roll, ...] = ()
    item: Item | None = None

    @property
    def rows(self) -> list[Row]:
        """One from each of the line's own tables."""
        return [each.row for each in self.rolls if not each.followed]

    @property
    def name(self) -> str:
        return self.item.name if self.item else " ".join(row.name for row in self.rows)

    @property
    def text(self) -> str:
        return " ".join(row.text for row in self.rows if row.text)

    @property
    def more(self) -> list[Row]:
        """What its rows led on to. Bare results of a word or two read as one, as names do."""
        joined: list[Row] = []
        after_name = False
        for row in (each.row for each in self.rolls if each.followed):
            is_name = not row.text and row.name.count(" ") < 2
            before = f"{joined.pop().name} " if is_name and after_name else ""
            joined.append(Row.model_construct(name=before + row.name, text=row.text))
            after_name = is_name
        return joined

    @property
    def items(self) -> dict[str, str]:
        return {role: item for each in self.rolls for role, item in each.row.items.items()}


Result = Sequence[Sequence[Entry]]
"""The entries of each line."""


def _rules_out(one: Entry, other: Entry) -> bool:
    if item := other.item:
        # An item that the table never names, such as a pack's, suits every row.
        return any(
            each.row.suits
            and item.id not in each.row.suits
            and any(item.id in row.suits for row in each.table.rows)
            for each in one.rolls
        )
    pairs = product(one.rolls, other.rolls)
    return any(tag in theirs.row.tags for ours, theirs in pairs for tag in ours.row.not_with)


def agree(one: Entry, other: Entry) -> bool:
    return not (_rules_out(one, other) or _rules_out(other, one))
