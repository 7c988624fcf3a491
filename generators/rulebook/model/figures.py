"""The figures that a table may change with a house rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from pydantic import BaseModel

from rulebook.model.base import Location, Model

T = TypeVar("T")

FIGURE = "figure:"
"""Starts the target of a link in a Text that stands for a figure, and leads nowhere."""


@dataclass(frozen=True)
class Changeable:
    """A game's offer of one figure."""

    key: str
    label: str
    min: int
    max: int
    at_most: str = ""
    elsewhere: Location = ()
    """Its path, unless that is its key under `rules`."""

    @property
    def path(self) -> Location:
        return self.elsewhere or ("rules", *self.key.split("."))


class Figure(Model):
    """A figure that a house rule may change."""

    key: str
    """`group.name`, which a pack writes as `rules: { group: { name: 8 } }`."""
    label: str
    min: int
    max: int
    at_most: str
    """The key of another figure that this one cannot pass, if there is one."""
    path: Location
    """The keys and list positions that lead to it from the top of the game's data."""
    printed: int
    value: int
    """What the game's data holds: the house figure, or else the printed one."""
    set_by: str
    """The name of the pack that changed it, if one did."""

    @property
    def wording(self) -> str:
        house = f" (house {self.value})" if self.value != self.printed else ""
        return f"{self.printed}{house}"


class Marked(int):
    """A figure's value. It counts as any number does, and a template shows it with its mark."""

    figure: Figure

    @classmethod
    def of(cls, figure: Figure) -> Self:
        marked = cls(figure.value)
        marked.figure = figure
        return marked

    def __html__(self) -> str:
        return figure_html(self.figure.key, self.figure.wording)


def figure_html(key: str, wording: str) -> str:
    printed, _, house = wording.partition(" ")
    mark = f' <mark class="house-figure">{house}</mark>' if house else ""
    return f'<span data-figure="{key}">{printed}{mark}</span>'


def value_at(whole: Any, path: Iterable[str | int]) -> Any:
    for step in path:
        whole = getattr(whole, str(step)) if isinstance(whole, BaseModel) else whole[step]
    return whole


def replaced(whole: T, path: Location, value: Any) -> T:
    """A copy of frozen data, with another value at a path."""
    step, *rest = path
    inner = replaced(value_at(whole, [step]), tuple(rest), value) if rest else value
    copy: Any
    if isinstance(whole, BaseModel):
        copy = whole.model_copy(update={str(step): inner})
    elif isinstance(whole, tuple):
        copy = tuple(inner if at == step else each for at, each in enumerate(whole))
    else:
        copy = {**whole, step: inner}  # type: ignore[dict-item]
    return copy  # type: ignore[no-any-return]
