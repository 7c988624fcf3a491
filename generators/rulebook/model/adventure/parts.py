"""What the parts of an adventure share: ids, references to one another, and table sizes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from rulebook.model.base import Location, Model
from rulebook.model.fields import Count, Line, NoRepeats
from rulebook.model.words import name_key

MAX_PLAYERS = 12

Mistakes = Iterator[tuple[Location, str]]

Key = Annotated[Line, AfterValidator(name_key)]
"""Another part of the same adventure: its id in the file, or its name if it was given no id."""

Players = Annotated[Count, Field(ge=1, le=MAX_PLAYERS)]

BySize = Annotated[
    dict[Players, Annotated[Count, Field(le=99)]],
    NoRepeats,
    BeforeValidator(
        lambda value: value if isinstance(value, dict) else {1: value},
        json_schema_input_type=int | dict[str, int],
    ),
]
"""`2` at any table, or `{2: 1, 4: 3}`: one from two players up, and three from four."""


def at_size(numbers: Mapping[int, int], players: int) -> int:
    """Nothing, at a table smaller than any that is named."""
    return numbers.get(max((size for size in numbers if size <= players), default=0), 0)


def under(mistakes: Mistakes, *place: str | int) -> Mistakes:
    return (((*place, *location), message) for location, message in mistakes)


class Part(Model):
    name: Line
    id: Annotated[str, AfterValidator(name_key)] = ""
    """What other parts call it. Left out, they use its name."""

    def model_post_init(self, context: Any, /) -> None:
        self.__dict__["id"] = self.id or name_key(self.name)


P = TypeVar("P", bound=Part)


def by_id(parts: Iterable[P]) -> dict[str, P]:
    return {part.id: part for part in parts}
