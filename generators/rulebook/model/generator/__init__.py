"""Generators: labelled lines, each rolled on tables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rulebook.model.base import Location, Model
from rulebook.model.fields import Count, Line, Loose, Many, NoRepeats, Ref
from rulebook.model.generator.outline import Outline
from rulebook.model.item import Item
from rulebook.model.rows import Word
from rulebook.model.words import hint, key_name, slugify

if TYPE_CHECKING:
    from rulebook.model.game import Game


def _values(held: object) -> list[str]:
    """A list, such as a weapon's tags, matches by any one entry."""
    return [slugify(str(each)) for each in (held if isinstance(held, tuple) else [held])]


class GeneratorLine(Model):
    label: Line
    tables: Many[Annotated[str, Ref("table")]] = ()
    """Rolled in turn and joined with spaces, such as a given name and a surname."""
    pick: Annotated[str, AfterValidator(key_name)] = ""
    """Instead of tables, a collection to draw from, such as `monsters`."""
    where: dict[Annotated[str, AfterValidator(key_name)], Annotated[str, Loose]] = Field(
        default_factory=dict
    )
    """Narrows `pick` to the items that have these values, such as `{type: mythos}`."""
    count: Annotated[Count, Field(ge=1, le=20)] = 1
    """How many different results the line gives."""
    fills: Annotated[dict[Word, Annotated[Many[Line], Field(min_length=1)]], NoRepeats] = Field(
        default_factory=dict
    )
    """Where each blank of a `worded` row comes from, for each result in turn."""

    spellings = {"table": "tables"}

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if bool(self.tables) == bool(self.pick):
            raise ValueError("give this line either 'tables' or 'pick'.")
        if self.where and not self.pick:
            raise ValueError("'where' goes only with 'pick'.")
        return self

    def candidates(self, game: "Game") -> list[Item]:
        """What `pick` can draw."""
        items = getattr(game, self.pick).values() if self.pick else ()
        wanted = self.where.items()
        return [
            item
            for item in items
            if all(value in _values(getattr(item, key)) for key, value in wanted)
        ]


class Generator(Item):
    kind = "generator"
    label = "Generator"

    lines: Annotated[Many[GeneratorLine], Field(min_length=1, max_length=40)]
    opens: Annotated[Literal["", "gm", "people"], Loose] = ""
    """`gm` offers to open a result on the game's desk, and `people` to keep it as a person."""
    adventure: Outline = None
    """An adventure with `{blanks}`, which each result fills in."""

    def problems(self, game: "Game") -> Iterator[tuple[Location, str]]:
        from rulebook.model.generator.checks import mistakes  # most rolls need not wait for it

        yield from list(self._bad_picks(game)) or mistakes(self, game)

    def _bad_picks(self, game: "Game") -> Iterator[tuple[Location, str]]:
        known = game.collections()
        for number, line in enumerate(self.lines):
            if line.pick and line.pick not in known:
                message = f"there are no '{line.pick}' to pick from. {hint(line.pick, known)}"
                yield ("lines", number, "pick"), message
            elif line.where:
                fields = known[line.pick].model_fields
                if unknown := next((key for key in line.where if key not in fields), ""):
                    message = f"{line.pick} have no '{unknown}'. {hint(unknown, fields)}"
                    yield ("lines", number, "where"), message
                elif not line.candidates(game):
                    yield ("lines", number, "where"), f"no {line.pick} have these values."
