"""YAML as a tree of strings that remember where they were written."""

from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from rulebook.load.text import decoded, read_bytes
from rulebook.model.base import Location
from rulebook.model.problem import Problem
from rulebook.model.words import key_name

MAX_DEPTH = 20


@dataclass(slots=True)
class Node:
    file: Path
    line: int
    column: int
    value: "str | list[Node] | dict[str, Node] | None"
    key: "Node | None" = None
    """The key that this is the value of."""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, list) and isinstance(step, int) and step < len(self.value):
            return self.value[step]
        if isinstance(self.value, dict) and isinstance(step, str):
            if found := self.value.get(step.strip()):
                return found
            wanted = key_name(step)
            return next((node for key, node in self.value.items() if key_name(key) == wanted), None)
        return None

    def text(self, key: str) -> str:
        """The text under a key, or nothing if there is none."""
        child = self.child(key)
        return child.value.strip() if child and isinstance(child.value, str) else ""

    def at(self, location: Location) -> "Node":
        """The nearest node to a location. Steps that a shorthand left unwritten are skipped."""
        node = self
        for step in location:
            node = node.child(step) or node
        return node

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, self.column, message)

    def __reduce__(self) -> tuple[type["Node"], tuple[object, ...]]:
        # Several times quicker to unpickle than slots that are set one by one.
        return Node, (self.file, self.line, self.column, self.value, self.key)


Reading = tuple[bytes, Node]


class Readings(Protocol):
    """Each file's bytes and tree, if there was nothing to report. So never change one in place."""

    def get(self, file: Path, /) -> Reading | None: ...
    def __setitem__(self, file: Path, reading: Reading, /) -> None: ...


LAST_READ: dict[Path, Reading] = {}
READINGS = ContextVar[Readings]("READINGS", default=LAST_READ)


def read_tree(file: Path, problems: list[Problem]) -> Node:
    """Adds lesser problems to the list, and raises ProblemsFound if there is no tree to give."""
    raw, readings = read_bytes(file), READINGS.get()
    if (last := readings.get(file)) and last[0] == raw:
        return last[1]
    from rulebook.load.parse import parse  # slow to import, and a roll seldom needs it

    tree, sound = parse(file, decoded(file, raw), problems)
    if sound:
        readings[file] = raw, tree
    return tree
