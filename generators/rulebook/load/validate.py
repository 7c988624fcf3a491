"""Turning a tree into a model, and pydantic's errors into problems that an author can mend."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from rulebook.load.tree import Node
from rulebook.model.base import BadKey, Model, Scope
from rulebook.model.problem import Problem
from rulebook.model.words import hint, key_name

M = TypeVar("M", bound=Model)

_EXPECTED = {
    "string_type": "text",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
    "bool_type": "yes or no",
    "bool_parsing": "yes or no",
    "tuple_type": "a list",
    "dict_type": "keys with values",
    "model_type": "keys with values",
}


def validate(
    model: type[M], node: Node, problems: list[Problem], scope: Scope | None = None
) -> M | None:
    """The model, or None with the reasons added to `problems`."""
    try:
        return model.model_validate(node.plain(), context=scope)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
    slips = {
        (*error["loc"][:-1], error["input"].meant)
        for error in errors
        if isinstance(error["input"], BadKey)
    }
    for error in errors:
        if error["type"] == "missing" and (error["loc"] in slips or _is_text(error["input"])):
            continue
        # A list whose only entries failed is not also too short.
        if error["type"] == "too_short" and error["input"]:
            continue
        place = node.at(error["loc"])
        if isinstance(error["input"], BadKey):
            problems.append((place.key or place).problem(error["input"].message))
        elif error["loc"][-1:] == ("[key]",):
            problems.append((key := place.key or place).problem(_describe(error, key)))
        else:
            problems.append(place.problem(_describe(error, place)))
    return None


def _is_text(found: Any) -> bool:
    """A mapping of one unknown key, which is what YAML makes of `- A note: leave`."""
    return isinstance(found, dict) and list(map(type, found.values())) == [BadKey]


def _describe(error: Mapping[str, Any], place: Node) -> str:
    kind, found, context = error["type"], error["input"], error.get("ctx", {})
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "this")
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        return f"'{key}' is missing." + " Add the line 'format: 1'." * (key == "format")
    if kind in ("literal_error", "enum"):
        choices = re.findall(r"'([^']*)'", context["expected"])
        subject = "this key" if key == "[key]" else f"'{key}'"
        typed = place.value if isinstance(place.value, str) else found
        return f"{subject} cannot be {_show(typed)}. {hint(str(found), choices)}"
    return _wrong_shape(kind, key, found) or _in_pydantics_words(key, error["msg"])


def _wrong_shape(kind: str, key: str, found: Any) -> str:
    if found is None:
        return "this is empty. Fill it in, or remove it."
    if kind == "string_type" and isinstance(found, dict) and "name" in map(key_name, found):
        return "give only a name here. Write the item out in its own list, at the left margin."
    if kind == "string_type" and isinstance(found, list) and list in map(type, found):
        return f"'{key}' starts with a [[link]], so put the whole text in double quotes."
    if kind == "string_type" and isinstance(found, dict):
        return f"'{key}' should be text. If the text has a colon in it, put it in double quotes."
    if kind not in _EXPECTED:
        return ""
    advice = ""
    if kind in ("dict_type", "model_type"):
        dashed = isinstance(found, list) and set(map(type, found)) == {dict}
        advice = " Remove the '- ' before each key." if dashed else " Write each as 'key: value'."
    return f"'{key}' should be {_EXPECTED[kind]}, but is {_show(found)}.{advice}"


def _in_pydantics_words(key: str, words: str) -> str:
    message = re.sub(r"^(Input|String|Tuple|Value) ", "", words)
    return f"'{key}' {message.partition(' after validation')[0]}."


def _show(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "keys with values"
    return f"'{str(value)[:60]}'"
