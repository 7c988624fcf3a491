"""JSON that a program wrote, as a tree. A value's place is its path, as lines would mean little."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebook.load.text import refuse
from rulebook.load.tree import MAX_DEPTH, Node
from rulebook.model.problem import Problem

_NO_LETTER = re.compile("[\ud800-\udfff]")


@dataclass(slots=True)
class JsonNode(Node):
    path: str = ""

    def problem(self, message: str) -> Problem:
        return Problem(self.file, 1, 1, f"in {self.path}: {message}" if self.path else message)


def json_tree(file: Path, text: str) -> Node:
    """Raises ProblemsFound if the text is not sound JSON."""
    as_text: dict[str, Any] = {"parse_int": str, "parse_float": str, "parse_constant": str}
    try:
        return _node(file, json.loads(text, object_pairs_hook=_mapping, **as_text), "", 0)
    except json.JSONDecodeError as error:
        raise refuse(
            file, "this file is damaged or cut short.", error.lineno, error.colno
        ) from None
    except ValueError as error:
        raise refuse(file, f"this file is damaged: {error}") from None
    except RecursionError:
        raise refuse(file, f"this is nested past the limit of {MAX_DEPTH} levels.") from None


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen: dict[str, Any] = {}
    for key, value in pairs:
        if key in seen:
            raise ValueError(f"it repeats the key {key!r}.")
        seen[_whole(key)] = value
    return seen


def _node(file: Path, value: Any, path: str, depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, dict):
        start = path and f"{path}."
        value = {key: _node(file, each, start + key, depth + 1) for key, each in value.items()}
    elif isinstance(value, list):
        value = [_node(file, each, f"{path}[{at}]", depth + 1) for at, each in enumerate(value)]
    elif value is not None:
        value = json.dumps(value) if isinstance(value, bool) else _whole(value)
    return JsonNode(file, 1, 1, value, path=path)


def _whole(words: str) -> str:
    if _NO_LETTER.search(words):
        raise ValueError(f"{words[:60]!r} holds half a character.")
    return words
