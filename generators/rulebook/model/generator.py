"""Generators: labelled lines, each rolled on tables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from rulebook.model.base import Location, Model
from rulebook.model.fields import Count, Line, Loose, Many, Ref
from rulebook.model.item import Item
from rulebook.model.words import hint

if TYPE_CHECKING:
    from rulebook.model.game import Game


class GeneratorLine(Model):
    label: Line
    tables: Many[Annotated[str, Ref("table")]] = ()
    """Rolled in turn and joined with spaces, such as a given name and a surname."""
    pick: Annotated[str, Loose] = ""
    """Instead of tables, a collection to draw from, such as `monsters`."""
    count: Annotated[Count, Field(ge=1, le=20)] = 1
    """How many different results the line gives."""

    spellings = {"table": "tables"}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if bool(self.tables) == bool(self.pick):
            raise ValueError("give this line either 'tables' or 'pick'.")
        return self


class Generator(Item):
    kind = "generator"
    label = "Generator"

    lines: Annotated[Many[GeneratorLine], Field(min_length=1, max_length=40)]

    def problems(self, game: "Game") -> Iterator[tuple[Location, str]]:
        known = game.collections()
        for number, line in enumerate(self.lines):
            if line.pick and line.pick not in known:
                message = f"there are no '{line.pick}' to pick from. {hint(line.pick, known)}"
                yield ("lines", number, "pick"), message
