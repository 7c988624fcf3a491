"""JSON Schemas, from the models."""

import ast
import inspect
import json
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema, WithDefaultSchema

from rulebook.load.cuts import CUTS
from rulebook.load.parts import PART_OF
from rulebook.model.base import Model
from rulebook.model.book import GAMES, game_model
from rulebook.model.bundle import MAX_BUNDLE_BYTES, TYPESET, Bundle
from rulebook.model.character import FORMAT
from rulebook.model.fields import Many
from rulebook.model.game import Game, Pack
from rulebook.model.item import Item
from rulebook.model.questions import QuestionFile


@cache
def schema_files() -> dict[str, str]:
    """For each game: its published data and adventures, a pack's YAML file and a character file."""
    schemas = {"pack": _schema(Pack, "validation")}
    for game_id in GAMES:
        game = game_model(game_id)
        schemas[game_id] = _schema(game, "serialization")
        pack_file = _with_parts(_with_rules(_with_questions(pack_file_schema(game_id)), game))
        schemas[f"{game_id}-pack"] = _forgiving(pack_file)
        schemas[f"{game_id}-adventure"] = _schema(game.collections()["adventures"], "serialization")
        schemas[f"{game_id}-bundle"] = _bundle_schema(game_id)
        character = _schema(game.character_model, "validation")
        schemas[f"{game_id}-character"] = character | {
            "x-format": FORMAT,
            "x-games": list(GAMES),
            "x-cuts": [cut._asdict() for cut in CUTS],
        }
    return {
        f"schema/{name}.json": json.dumps(schema, indent=1, ensure_ascii=False)
        for name, schema in schemas.items()
    }


@cache
def pack_file_schema(game_id: str) -> dict[str, Any]:
    """A pack's YAML file, in its tidy spelling."""
    schema = _schema(_pack_file(game_model(game_id)), "validation")
    for model in game_model(game_id).collections().values():
        for key, kind in model.in_line.items():
            whole = schema["$defs"][model.__name__]
            listed = whole.get("anyOf", [whole])[0]["properties"][key]
            in_full = schema["properties"][kind.collection]["items"]
            listed["items"] = {"anyOf": [listed["items"], in_full]}
    return schema


def _bundle_schema(game_id: str) -> dict[str, Any]:
    """A pack as one file. It takes no shorthand, and its items hold what is worked out for them."""
    game = game_model(game_id)
    models = {name: model for name, model in game.collections().items() if not model.sealed}
    fields: dict[str, Any] = {name: (list[model], []) for name, model in models.items()}  # type: ignore[valid-type]
    items = create_model("Items", __base__=Model, **fields)
    bundle = create_model(f"{game.__name__}Bundle", __base__=Bundle, items=(items, {}))
    schema = _schema(bundle, "validation", _Tidy)
    for name, model in models.items():
        entry = schema["$defs"]["Items"]["properties"][name]["items"]
        item = schema["$defs"][entry["$ref"].rpartition("/")[2]]
        derived = {
            key: TypeAdapter(field.return_type).json_schema()
            for key, field in model.model_computed_fields.items()
        }
        slug = "[a-z0-9]+(-[a-z0-9]+)*"
        item["properties"] |= derived
        item["properties"]["id"] = {"type": "string", "pattern": f"^{game_id}/{model.kind}/{slug}$"}
        item["required"] = ["id", *item["required"], *derived]
        if name == "adventures":
            about = "Its notes, handouts and maps as the desk draws them. Python ignores it."
            item["properties"][TYPESET] = {"type": "object", "default": {}, "description": about}
        item |= {"x-kind": model.kind, "x-label": model.label}
    schema = _with_rules(schema, game)
    schema["properties"]["rules"]["default"] = {}
    return schema | {"x-format": FORMAT, "x-max-bytes": MAX_BUNDLE_BYTES}


def _with_questions(schema: dict[str, Any]) -> dict[str, Any]:
    questions = _schema(QuestionFile, "validation")["properties"]
    return schema | {"properties": schema["properties"] | questions}


def _with_rules(schema: dict[str, Any], game: type[Game]) -> dict[str, Any]:
    def keys() -> dict[str, Any]:
        return {"type": "object", "additionalProperties": False, "properties": {}}

    rules = keys()
    rules["description"] = "House rules: figures that replace the printed ones."
    for each in game.changeable:
        group, name = each.key.split(".")
        figure = {"description": each.label, "minimum": each.min, "maximum": each.max}
        named = rules["properties"].setdefault(group, keys())["properties"]
        named[name] = {"type": "integer", **figure}
    return schema | {"properties": schema["properties"] | {"rules": rules}}


def _with_parts(schema: dict[str, Any]) -> dict[str, Any]:
    """Any of an adventure's keys may stand in a file of its own."""
    name = schema["properties"]["adventures"]["items"]["$ref"].rpartition("/")[2]
    adventure = schema["$defs"][name] | {"required": ["name"]}
    keys = {key: each for key, each in adventure["properties"].items() if key not in ("name", "id")}
    part_of = {"type": "string", "description": "The adventure that this file adds to."}
    return schema | {
        "$defs": schema["$defs"] | {name: adventure},
        "properties": keys | {PART_OF: part_of} | schema["properties"],
        "dependentRequired": {key: [PART_OF] for key in keys if key not in schema["properties"]},
    }


def _pack_file(game: type[Game]) -> type[BaseModel]:
    fields: dict[str, Any] = {
        name: (Many[model], ())  # type: ignore[valid-type]
        for name, model in game.collections().items()
        if name != "characters" and not model.sealed
    }
    return create_model(f"{game.__name__}PackFile", __base__=Model, **fields)


def _forgiving(schema: Any) -> Any:
    """Lets an editor accept what the loader does: a list of one, a capital, another spelling.

    A number, such as a date or a sum in a ledger, is read as text wherever text is expected.
    """
    if isinstance(schema, list):
        return [_forgiving(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    result = {key: _forgiving(value) for key, value in schema.items()}
    if result.get("type") == "array" and (entry := result.pop("items", None)):
        result["anyOf"] = [{"type": result.pop("type"), "items": entry}, entry]
    if result.get("type") == "string" and "enum" not in result:
        result["type"] = ["string", "number"]
    if result.get("x-phrase"):
        result["type"] = [*result["type"], "array"]
    if choices := result.get("enum"):
        result["enum"] = list(dict.fromkeys([*choices, *map(str.capitalize, choices)]))
    for spelling, name in result.get("x-spellings", {}).items():
        result["properties"][spelling] = result["properties"][name]
        result["required"] = [key for key in result.get("required", []) if key != name]
    return result


def _schema(
    model: type[BaseModel], mode: JsonSchemaMode, writer: type[GenerateJsonSchema] | None = None
) -> dict[str, Any]:
    schema = model.model_json_schema(mode=mode, schema_generator=writer or _Documented)
    return {"$schema": _Documented.schema_dialect, **schema}


class _Documented(GenerateJsonSchema):
    """Adds attribute docstrings here; pydantic's own option would slow every start-up."""

    shorthands = True

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        """A limit that follows a validator comes out under pydantic's own name for it."""
        result = super().generate_inner(schema)
        names = {"ge": "minimum", "le": "maximum"}
        if result.get("type") == "array":
            names |= {"minLength": "minItems", "maxLength": "maxItems"}
        for own, standard in names.items():
            if own in result:
                result[standard] = result.pop(own)
        return result

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        result, model = super().model_schema(schema), schema["cls"]
        properties = result.get("properties", {})
        for parent in reversed(model.__mro__):
            for name, text in _docstrings(parent).items():
                if name in properties:
                    properties[name]["description"] = text
        if self.mode == "validation":
            if issubclass(model, Item):
                properties.pop("source", None)
            if issubclass(model, Model):
                result |= _keywords(model)
            if self.shorthands and "expand" in vars(model):
                return {"anyOf": [result, {"type": "string"}]}
        return result

    def get_default_value(self, schema: WithDefaultSchema) -> Any:
        if self.mode == "validation" and "default_factory" in schema:
            return schema["default_factory"]()  # type: ignore[call-arg]
        return super().get_default_value(schema)


class _Tidy(_Documented):
    shorthands = False


def _keywords(model: type[Model]) -> dict[str, Any]:
    """A shorthand in which bare text stands for one key is found by trying it."""
    keywords: dict[str, Any] = {"x-spellings": model.spellings} if model.spellings else {}
    with suppress(ValueError):
        expanded = model.expand("any text")
        if isinstance(expanded, dict) and list(expanded.values()) == ["any text"]:
            keywords["x-shorthand"] = f"(?<{next(iter(expanded))}>.*)"
    return keywords | dict(model.keywords)


def _docstrings(model: type) -> dict[str, str]:
    if not model.__module__.startswith("rulebook."):
        return {}
    return _module_docstrings(inspect.getmodule(model)).get(model.__name__, {})


@cache
def _module_docstrings(module: Any) -> dict[str, dict[str, str]]:
    """Class, then attribute, to its docstring."""
    return {
        node.name: {
            field.target.id: inspect.cleandoc(str(text.value.value))
            for field, text in pairwise(node.body)
            if isinstance(field, ast.AnnAssign)
            and isinstance(field.target, ast.Name)
            and isinstance(text, ast.Expr)
            and isinstance(text.value, ast.Constant)
        }
        for node in ast.parse(inspect.getsource(module)).body
        if isinstance(node, ast.ClassDef)
    }
