"""Parsing YAML into a tree.

PyYAML's own loaders read `no` as false and `010` as 8, let a repeated key win silently, and
recurse without limit, so the tree is built here from the parser's events.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import yaml

from rulebook.load.cuts import find_cut
from rulebook.load.syntax import explain, lost_entry, repair, swallowed_entry
from rulebook.load.text import refuse
from rulebook.load.tree import MAX_DEPTH, Node
from rulebook.model.base import Joined
from rulebook.model.problem import Problem, doubt
from rulebook.model.words import composed, key_name

MAX_VALUES = 100_000
"""Counted with aliases expanded."""
MAX_ALIASES = 1000
_TOO_DEEP = f"this is nested past the limit of {MAX_DEPTH} levels."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse(file: Path, written: str, problems: list[Problem]) -> tuple[Node, bool]:
    """The tree, and whether there was nothing to report."""
    text, before = repair(written), len(problems)
    builder = _Builder(file, yaml.parse(text, _LOADER), problems, text)
    try:
        tree = builder.document()
    except yaml.MarkedYAMLError as error:
        # Some builds of libyaml reach a depth limit of their own while looking ahead.
        if "nesting depth" in (error.problem or "") and error.problem_mark:
            raise refuse(file, _TOO_DEEP, error.problem_mark.line + 1) from None
        raise refuse(file, *explain(error, text)) from None
    return tree, len(problems) == before and not builder.doubted


@dataclass
class _Builder:
    file: Path
    events: Iterator[Any]
    problems: list[Problem]
    text: str
    anchors: dict[str, tuple[Node, int]] = field(default_factory=dict)
    values: int = 0
    aliases: int = 0
    doubted: bool = False

    def document(self) -> Node:
        roots = [
            self._node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        first, *others = [root for root in roots if root.value] or [Node(self.file, 1, 1, None)]
        for other in others:
            self.problems.append(other.problem("remove the '---' above, or start a new file here."))
        return first

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(self.file, event.start_mark.line + 1, event.start_mark.column + 1, None)
        before = self.values
        self.values += 1
        if depth > MAX_DEPTH:
            raise self._refuse(node, _TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            node = self._alias(node, event.anchor or "")
        elif isinstance(event, yaml.ScalarEvent):
            node.value = self._scalar(node, event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self._children(depth))
        else:
            node.value = self._mapping(depth)
        if self.values > MAX_VALUES:
            raise self._refuse(node, f"this file is over the limit of {MAX_VALUES:,} values.")
        if tag := getattr(event, "tag", None):
            self.problems.append(node.problem(f"put text that starts with '!' in quotes: {tag}"))
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = node, self.values - before
        return node

    def _scalar(self, node: Node, event: Any) -> str | None:
        value = composed(event.value)
        start, end = event.start_mark, event.end_mark
        if event.style in ("'", '"') and swallowed_entry(self._lines[start.line : end.line + 1]):
            message = "this quote is not closed until a later entry, which would be joined to it."
            self.problems.append(node.problem(message))
        if event.style:
            return _joined(value, value.split("\n")) if event.style == "|" else value
        if cut := find_cut(value, self.text, self._offsets[end.line] + end.column):
            report = self._doubt if cut.verdict == "doubt" else self.problems.append
            report(replace(node, line=end.line + 1).problem(cut.message))
        if event.anchor and event.anchor not in self._aliased:
            self._doubt(node.problem(f"'&{event.anchor}' is left out. If it is text, use quotes."))
        if end.line == start.line:
            return None if value in ("", "~", "null") else value
        written = self._lines[start.line : end.line + 1]
        written[-1] = written[-1][: end.column]
        lines = [line.strip() for line in (written[0][start.column :], *written[1:])]
        if lost := lost_entry(lines):
            self.problems.append(replace(node, line=node.line + lost[0]).problem(lost[1]))
        return value if lost or written[0][: start.column].strip() else _joined(value, lines)

    @cached_property
    def _lines(self) -> list[str]:
        """As YAML counts them."""
        return re.split("[\n\x85\u2028\u2029]", self.text)

    @cached_property
    def _offsets(self) -> list[int]:
        """Where each line starts."""
        return [0, *accumulate(len(line) + 1 for line in self._lines)]

    @cached_property
    def _aliased(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", self.text))

    def _alias(self, place: Node, name: str) -> Node:
        if name not in self.anchors:
            raise self._refuse(place, f"no '&{name}' comes before this. Is it text? Quote it.")
        node, size = self.anchors[name]
        self.values += size
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise self._refuse(place, f"this file is over the limit of {MAX_ALIASES:,} aliases.")
        if _height(node) > MAX_DEPTH:
            raise self._refuse(place, _TOO_DEEP)
        return replace(node)

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        first_lines: dict[str, int] = {}
        children = self._children(depth)
        for key in children:
            value = next(children)
            value.key = key
            if not isinstance(key.value, str):
                self.problems.append(key.problem("a key must be a word. Is this text? Quote it."))
            elif (name := key_name(key.value)) in first_lines:
                message = f"duplicate key '{key.value}', first used on line {first_lines[name]}."
                self.problems.append(key.problem(f"{message} {_on_repeating(name, value)}"))
            else:
                first_lines[name] = key.line
                mapping[key.value] = value
        return mapping

    def _doubt(self, problem: Problem) -> None:
        self.doubted = True
        doubt(problem)

    def _refuse(self, node: Node, message: str) -> Exception:
        return refuse(self.file, message, node.line, node.column)


def _joined(text: str, lines: list[str]) -> str:
    joined = Joined(text)
    joined.lines = [composed(line.strip()) for line in lines if line.strip()]
    return joined if len(joined.lines) > 1 else text


def _on_repeating(key: str, value: Node) -> str:
    if isinstance(value.value, list):
        return "Join the two lists."
    return (
        "Keep one, or start a new entry with '- name:'." if key == "name" else "Keep one of them."
    )


def _height(node: Node) -> int:
    children = node.value.values() if isinstance(node.value, dict) else node.value
    if children is None or isinstance(children, str):
        return 0
    return 1 + max(map(_height, children), default=0)
