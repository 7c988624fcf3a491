"""An adventure that is written in several files."""

from dataclasses import replace

from rulebook.load.tree import Node
from rulebook.model.problem import Problem
from rulebook.model.words import key_name

PART_OF = "part_of"


def joined(whole: Node, part: Node, problems: list[Problem]) -> Node:
    """With the part's keys, and its lists after those already there. Each value keeps its place."""
    assert isinstance(whole.value, dict)
    assert isinstance(part.value, dict)
    keys = dict(whole.value)
    for key, node in part.value.items():
        written = next((each for each in keys if key_name(each) == key_name(key)), key)
        first = keys.get(written)
        if key_name(key) == PART_OF or node.value is None:
            continue
        if first is None or first.value is None:
            keys[written] = node
        elif isinstance(first.value, list) and isinstance(node.value, list):
            keys[written] = replace(first, value=first.value + node.value)
        else:
            message = f"'{key}' is also in {first.file.name}. Only lists can be in several files."
            problems.append((node.key or node).problem(message))
    return replace(whole, value=keys)
