"""Random tables."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, computed_field, model_validator

from rulebook.model.base import Location, Model
from rulebook.model.dice import MAX_RESULTS, Die, parse_range, reach, row_labels, tidy_range
from rulebook.model.fields import Line, Many, Number
from rulebook.model.item import Item
from rulebook.model.rows import Row, as_rows, ends

if TYPE_CHECKING:
    from rulebook.model.game import Game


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
        Many[Row], Field(min_length=1, max_length=MAX_RESULTS), BeforeValidator(as_rows)
    ]
    parts: Many[Part] = ()
    """Stretches that can be rolled by themselves, such as physical or mental scars."""

    spellings = {"dice": "die"}

    @model_validator(mode="after")
    def _default_die(self) -> Self:
        if not self.die:
            if any(tidy_range(str(row.roll)).endswith(("+", "-")) for row in self.rows):
                raise ValueError("a roll like 6- or 10+ needs the table's die, such as 'die: 2d6'.")
            sides = max([len(self.rows), *(ends(str(row.roll))[1] for row in self.rows)])
            is_d66 = sides == 66 and str(self.rows[0].roll).startswith("11")
            self.__dict__["die"] = "d66" if is_d66 else str(Die(1, min(sides, MAX_RESULTS)))
        return self

    @computed_field(return_type=list[tuple[int, int]])  # type: ignore[prop-decorator]
    @cached_property
    def ranges(self) -> list[tuple[int, int]]:
        """Each row's lowest and highest result, in the order of `rows`."""
        return [span for span in self._read_ranges() if not isinstance(span, str)]

    @cached_property
    def _reach(self) -> list[int]:
        return reach(Die.parse(self.die), (str(row.roll) for row in self.rows))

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
                low, last = parse_range(str(written), self._reach[0], self._reach[-1])
                yield low, last
            except ValueError as error:
                yield str(error)

    @property
    def labels(self) -> list[str]:
        """Each row's range, as a book prints it."""
        return row_labels(self.die, self.ranges)

    @property
    def calls(self) -> dict[str, int]:
        """Each table that this one leads to, and a row that does so."""
        return {slug: number for number, row in enumerate(self.rows) for slug in row.then}

    def problems(self, game: "Game") -> Iterator[tuple[Location, str]]:
        results, spans = Die.parse(self.die).results, list(self._read_ranges())
        guessed = "" if "die" in self.model_fields_set else f" If it is no {self.die}, add 'die:'."
        for number, span in enumerate(spans):
            if isinstance(span, str):
                yield ("rows", number, "roll"), span
        if len(self.ranges) == len(spans):
            yield from ((at, cause + guessed) for at, cause in self._gaps_and_overlaps(self._reach))
        yield from self._parts_off_the_die(results)
        for slug, number in self.calls.items():
            if circle := game.table_cycles.get((self.slug, slug)):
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
