"""Random tables."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, computed_field, model_validator

from rulebook.model.base import Location, Model
from rulebook.model.dice import MAX_RESULTS, Die, parse_range, range_label
from rulebook.model.fields import Line, Many, Number, Ref
from rulebook.model.item import Item
from rulebook.model.words import DASHES

if TYPE_CHECKING:
    from rulebook.model.game import Game

_ROLL = re.compile(r"([0-9]{1,5})(?: *(?:-|to) *([0-9]{1,5}))?")
_LEADING_ROLL = re.compile(rf"{_ROLL.pattern}[.)]? +(?:- +)?(?=\S)")


def _ends(roll: re.Match[str]) -> tuple[int, int]:
    low, high = (100 if end == "00" else int(end) for end in (roll[1], roll[2] or roll[1]))
    return low, high


def _with_rolls(rows: Any) -> Any:
    """Rows as a book prints them: `1-3: Dust`, or `1-3 Dust` if the rolls run in order."""
    if isinstance(rows, dict) and rows and all(map(_is_roll, rows)):
        return [{"roll": roll, "name": name} for roll, name in rows.items()]
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        return rows
    rolls = [roll for row in rows if (roll := _LEADING_ROLL.match(row.translate(DASHES)))]
    run_on = all(a[1] + 1 == b[0] for a, b in pairwise(map(_ends, rolls)))
    if len(rolls) == len(rows) > 1 and run_on and any(roll[2] for roll in rolls):
        return [
            {"roll": "-".join(filter(None, roll.groups())), "name": row[roll.end() :]}
            for roll, row in zip(rolls, rows, strict=True)
        ]
    return rows


def _is_roll(key: Any) -> bool:
    return bool(re.match(r"[+-]?[0-9]", str(key).translate(DASHES)))


class Row(Model):
    """One result. It may be written as just its name, or as `1-3: Dust`."""

    roll: str | int = ""
    """Such as 4, 1-3, 6-, 10+ or 00. Left out, it is the next number on the die."""
    name: Line
    """The result itself."""
    text: str = ""
    """More about the result."""
    then: Many[Annotated[str, Ref("table")]] = ()
    """Tables to roll next."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict) and len(data) == 1 and _is_roll(roll := next(iter(data))):
            return {"roll": roll, "name": data[roll]}
        return {"name": data} if isinstance(data, str) else data


class Part(Model):
    """A stretch of a table that can be rolled by itself."""

    name: Line
    low: Number
    high: Number


class Table(Item):
    kind = "table"
    label = "Table"

    die: Annotated[str, AfterValidator(lambda text: str(Die.parse(text)) if text else "")] = ""
    """Such as d20, 2d6 or d66. Left out, it runs to the highest roll, or has one side a row."""
    rows: Annotated[
        Many[Row], Field(min_length=1, max_length=MAX_RESULTS), BeforeValidator(_with_rolls)
    ]
    parts: Many[Part] = ()
    """Stretches that can be rolled by themselves, such as physical or mental scars."""

    @model_validator(mode="after")
    def _default_die(self) -> Self:
        if not self.die:
            rolls = (_ROLL.fullmatch(str(row.roll).translate(DASHES)) for row in self.rows)
            sides = max([len(self.rows), *(_ends(roll)[1] for roll in rolls if roll)])
            is_d66 = sides == 66 and str(self.rows[0].roll).startswith("11")
            self.__dict__["die"] = "d66" if is_d66 else str(Die(1, min(sides, MAX_RESULTS)))
        return self

    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def ranges(self) -> list[tuple[int, int]]:
        """Each row's lowest and highest result, in the order of `rows`."""
        return [span for span in self._read_ranges() if not isinstance(span, str)]

    def _read_ranges(self) -> Iterator[tuple[int, int] | str]:
        """Each row's range, or why it has none."""
        results = Die.parse(self.die).results
        following: dict[int | None, int] = dict(zip([None, *results], results, strict=False))
        last = None
        for row in self.rows:
            if row.roll == "" and last not in following:
                yield f"a {self.die} has no result left for this row."
                continue
            try:
                written = following[last] if row.roll == "" else row.roll
                low, last = parse_range(str(written), results[0], results[-1])
                yield low, last
            except ValueError as error:
                yield str(error)

    @property
    def labels(self) -> list[str]:
        """Each row's range, as a book prints it."""
        return [range_label(*span) for span in self.ranges]

    def problems(self, game: "Game") -> Iterator[tuple[Location, str]]:
        results, spans = Die.parse(self.die).results, list(self._read_ranges())
        for number, span in enumerate(spans):
            if isinstance(span, str):
                yield ("rows", number, "roll"), span
        if len(self.ranges) == len(spans):
            yield from self._gaps_and_overlaps(results)
        yield from self._parts_off_the_die(results)
        calls = {slug: number for number, row in enumerate(self.rows) for slug in row.then}
        for slug, number in calls.items():
            if path := _path_to(self.slug, slug, game):
                circle = " → ".join([self.slug, *path])
                yield ("rows", number, "then"), f"these tables form a cycle: {circle}."

    def _parts_off_the_die(self, results: list[int]) -> Iterator[tuple[Location, str]]:
        die = Die.parse(self.die)
        # A part is rolled again until it comes up, which must not take for ever.
        if self.parts and die.sides**die.count > MAX_RESULTS:
            yield ("parts",), f"{self.die} is too many dice for parts. Make each part a table."
        for number, part in enumerate(self.parts):
            holds_a_result = bisect_left(results, part.low) < bisect_right(results, part.high)
            if not (holds_a_result and results[0] <= part.low and part.high <= results[-1]):
                yield ("parts", number), f"{part.low} to {part.high} is not on the {self.die}."

    def _gaps_and_overlaps(self, results: list[int]) -> Iterator[tuple[Location, str]]:
        def gap(after: int, before: int) -> str:
            missed = results[bisect_right(results, after) : bisect_left(results, before)]
            span = " to ".join(dict.fromkeys(map(str, missed[:1] + missed[-1:])))
            return span and f"gap: no row covers {span} on the {self.die}."

        reached, owner = results[0] - 1, 0
        for number, (low, high) in sorted(enumerate(self.ranges), key=lambda entry: entry[1]):
            if low <= reached:
                other = self.rows[owner].name
                yield ("rows", number, "roll"), f"overlap: {low} also gives '{other}'."
            elif message := gap(reached, low):
                yield ("rows", number, "roll"), message
            if high > reached:
                reached, owner = high, number
        if message := gap(reached, results[-1] + 1):
            yield ("rows", owner, "roll"), message


def _path_to(goal: str, start: str, game: "Game") -> list[str]:
    """The calls that lead from one table to another, or nothing if none do."""
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] == goal:
            return path
        table = game.tables.get(path[-1])
        called = {slug for row in table.rows for slug in row.then} - seen if table else set()
        seen |= called
        paths += [[*path, slug] for slug in sorted(called)]
    return []
