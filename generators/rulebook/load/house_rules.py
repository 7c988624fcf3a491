"""Reading each pack's `rules:`, and putting its figures in the printed ones' place."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from rulebook.load.tree import Node
from rulebook.model.base import Location
from rulebook.model.fields import whole_number
from rulebook.model.figures import Changeable, Figure, Marked, replaced, value_at
from rulebook.model.problem import Problem, shown
from rulebook.model.words import key_name, meant_key

T = TypeVar("T")


@dataclass(frozen=True)
class HouseRule:
    value: int
    pack: str
    node: Node

    @property
    def place(self) -> str:
        return f"{shown(self.node.file)}:{self.node.line}"


class HouseRules:
    def __init__(self, offered: Iterable[Changeable], problems: list[Problem]) -> None:
        self.offered, self.problems = {each.key: each for each in offered}, problems
        self.written: dict[str, HouseRule] = {}
        self.headings: dict[str, Node] = {}
        """Where each pack's `rules:` is."""
        self._figures: dict[str, Figure] = {}

    def read(self, node: Node, pack: str) -> None:
        self.headings.setdefault(pack, node.key or node)
        for key, leaf in _leaves(node, ""):
            try:
                self._add(key, HouseRule(self._value(key, leaf), pack, leaf))
            except ValueError as error:
                place = leaf if key in self.offered else leaf.key or leaf
                self.problems.append(place.problem(str(error)))

    def applied(self, part: T, at: Location) -> T:
        """The part of a game that is at a path, with each of its figures changed and marked."""
        for key, each in self.offered.items():
            if each.path[: len(at)] == at:
                # Another copy of the book need not have every price.
                with suppress(LookupError):
                    path, rule = each.path[len(at) :], self.written.get(key)
                    printed = value_at(part, path)
                    self._figures[key] = Figure(
                        **{name: getattr(each, name) for name in _OFFERED},
                        printed=printed,
                        value=rule.value if rule else printed,
                        set_by=rule.pack if rule else "",
                    )
                    part = replaced(part, path, Marked.of(self._figures[key]))
        return part

    def figures(self) -> tuple[Figure, ...]:
        """Call it once every part is read. Reports a figure that passes its cap."""
        found = tuple(self._figures[key] for key in self.offered if key in self._figures)
        for each in found:
            cap = self._figures.get(each.at_most)
            rule = self.written.get(each.key) or self.written.get(each.at_most)
            if cap and rule and each.value > cap.value:
                message = (
                    f"'{each.key}' is {each.value}, which is more than '{cap.key}', {cap.value}. "
                    "Change one of them."
                )
                self.problems.append(rule.node.problem(message))
        return found

    def _value(self, key: str, leaf: Node) -> int:
        offer = self.offered.get(key)
        if offer is None:
            raise ValueError(self._unknown(key))
        with suppress(ValueError):
            value = whole_number(leaf.value)
            if isinstance(value, int) and offer.min <= value <= offer.max:
                return value
        found = f", not '{leaf.value[:60]}'" if isinstance(leaf.value, str) else ""
        raise ValueError(f"'{key}' takes a whole number from {offer.min} to {offer.max}{found}.")

    def _unknown(self, key: str) -> str:
        group = key.partition(".")[0]
        near = [each for each in self.offered if each.startswith(f"{group}.")]
        if not self.offered:
            return "this game has no figure that a house rule can change."
        if not key or (near and key == group):
            outer, name = (near or list(self.offered))[0].split(".")
            return f"name each figure and its number, as in '{outer}: {{ {name}: 3 }}'."
        meant = None if near else meant_key(key, list(self.offered))
        groups = dict.fromkeys(each.partition(".")[0] for each in self.offered)
        choices = ", ".join(near) or f"figures under {', '.join(groups)}"
        advice = f"Did you mean '{meant}'?" if meant else f"It can change {choices}."
        return f"a house rule cannot change '{key}'. {advice}"

    def _add(self, key: str, rule: HouseRule) -> None:
        first = self.written.setdefault(key, rule)
        if first.value != rule.value:
            raise ValueError(
                f"'{key}' is {rule.value} here, but '{first.pack}' makes it {first.value}, at "
                f"{first.place}. Remove one, or make them agree."
            )


_OFFERED = ("key", "label", "min", "max", "at_most", "path")


def _leaves(node: Node, key: str) -> Iterator[tuple[str, Node]]:
    """Each value, by its dotted key. An empty one counts as absent."""
    if isinstance(node.value, dict):
        for name, child in node.value.items():
            steps = [key, *map(key_name, name.split("."))]
            yield from _leaves(child, ".".join(filter(None, steps)))
    elif node.value:
        yield key, node
