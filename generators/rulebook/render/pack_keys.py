"""The keys that a pack may use, for the manual, read from the schema that editors are given."""

import re
from dataclasses import dataclass, replace
from typing import Any

from rulebook.model.book import GAMES, game_model
from rulebook.model.game import Game
from rulebook.model.item import Item
from rulebook.render.schemas import pack_file_schema

Schema = dict[str, Any]
_TYPES = {"string": "text", "integer": "number", "boolean": "yes or no"}


@dataclass(frozen=True)
class Key:
    name: str
    needed: bool
    takes: str
    """Markdown, as is `text`."""
    text: str


@dataclass(frozen=True)
class KeyGroup:
    """An item of one collection, or a part that items are made of."""

    title: str
    anchor: str
    is_item: bool
    text: str
    keys: list[Key]
    base: "KeyGroup | None" = None
    """Another whose keys it takes as well."""


def pack_keys(game_id: str = "") -> list[KeyGroup]:
    """A game's own collections, or those of every game, each followed by its parts."""
    schema = pack_file_schema(game_id or GAMES[0])
    reference = _Reference(game_id or "any", schema)
    own = game_model(game_id or GAMES[0]).collections()
    for collection, held in schema["properties"].items():
        is_common = Game.collections().get(collection) is own[collection]
        if is_common != bool(game_id):
            reference.add(held["items"]["$ref"])
    shapes = list(reference.shapes.values())
    return [_without_repeats(shape, shapes) for shape in shapes]


def _without_repeats(shape: KeyGroup, shapes: list[KeyGroup]) -> KeyGroup:
    for other in shapes:
        if len(other.keys) > 3 and set(other.keys) < set(shape.keys):
            return replace(shape, keys=[k for k in shape.keys if k not in other.keys], base=other)
    return shape


class _Reference:
    def __init__(self, game_id: str, schema: Schema) -> None:
        self.game_id, self.definitions = game_id, schema["$defs"]
        self.collections = {
            held["items"]["$ref"]: key for key, held in schema["properties"].items()
        }
        self.shapes: dict[str, KeyGroup] = {}

    def add(self, pointer: str) -> KeyGroup:
        name, collection = pointer.rpartition("/")[2], self.collections.get(pointer, "")
        if name not in self.shapes:
            whole = self.definitions[name]
            model = whole.get("anyOf", [whole])[0]
            title = collection or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()
            anchor = f"{self.game_id}-{re.sub('[ _]', '-', title)}{'' if collection else '-part'}"
            text = model.get("description", "").split("\n\n")[0]
            shape = self.shapes[name] = KeyGroup(title, anchor, bool(collection), text, [])
            for key, value in model["properties"].items():
                if not (collection and key in Item.model_fields):
                    needed = key in model.get("required", ())
                    shape.keys.append(Key(key, needed, self._takes(value), _about(value)))
        return self.shapes[name]

    def _takes(self, value: Schema) -> str:
        if "anyOf" in value:
            branches = (each for each in value["anyOf"] if each.get("type") != "null")
            named = {"x-ref": value["x-ref"]} if "x-ref" in value else {}
            return " or ".join(dict.fromkeys(self._takes(named | each) for each in branches))
        if "$ref" in value:
            part = self.add(value["$ref"])
            return f"[{part.title}](#{part.anchor})"
        if choices := value.get("enum", [value.get("const")] * ("const" in value)):
            return " / ".join(f"`{choice}`" for choice in choices if choice)
        if "x-ref" in value:
            return f"{value['x-ref']} name"
        if value["type"] == "array":
            return f"list: {self._takes(value['items'])}"
        if value.get("additionalProperties") is True:
            return "keys with values"
        if value["type"] == "object":
            names = self._takes({"type": "string"} | value.get("propertyNames", {}))
            return f"keys ({names}), each with {self._takes(value['additionalProperties'])}"
        return _TYPES[value["type"]]


def _about(value: Schema) -> str:
    text, default = " ".join(value.get("description", "").split()), value.get("default")
    if default and isinstance(default, str | int) and "Left out" not in text:
        return f"{text} Left out, it is `{default}`.".strip()
    return text
