"""The base of every model, and what a model may know while it is being read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationInfo, model_validator

from rulebook.model.catalogue import Catalogue
from rulebook.model.words import key_hint, key_name, meant_key

if TYPE_CHECKING:
    from rulebook.model.game import Game
    from rulebook.model.picture import Picture

Location = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


@dataclass(frozen=True)
class BadKey:
    """Stands in for a bad key's value, so that it is reported along with every other mistake."""

    message: str
    meant: str | None = None
    """The key that it is a slip for, which need not be reported as missing too."""


class Joined(str):
    """Text that stood on several lines below its key, and so may have been meant as a list."""

    lines: list[str]


class Model(BaseModel):
    """Frozen and strict about keys, but not about their case. An empty value counts as absent."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        json_schema_serialization_defaults_required=True,
    )

    spellings: ClassVar[Mapping[str, str]] = {}
    """Other keys that mean a field, in `key_name` form, such as `armor` for `armour`."""

    keywords: ClassVar[Mapping[str, Any]] = {}
    """Tells the browser, through the JSON Schema, what `expand` and other code here accept."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        """Override to accept a shorthand, by turning it into the mapping that it stands for."""
        return data

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        data = cls.expand(data)
        if not isinstance(data, dict):
            return data
        fields, tidy = cls.model_fields, dict[str, Any]()
        for key, value in data.items():
            name = key if key in fields else cls.spellings.get(key_name(key), key_name(key))
            if name not in fields:
                known = [each for each in fields if each != "source"]
                tidy[key] = _unknown(key, value, known, alone=len(data) == 1)
            elif name in tidy:
                tidy[f"{key} "] = BadKey(f"'{key}' repeats the key '{name}'. Keep one of them.")
            elif value is not None:
                tidy[name] = value
        return tidy


def _unknown(key: str, value: Any, known: list[str], alone: bool) -> BadKey:
    name = key_name(key)
    meant, advice = meant_key(name, known), key_hint(name, known)
    if ":" in key:
        advice = "Put a space after the colon."
    elif alone and not meant:
        advice = f"If this is text with a colon in it, put it in double quotes. {advice}"
    elif value is None and not meant:
        advice = "Inside { }, a comma ends a text: put the whole text in double quotes."
    if "details" in known and ":" not in key and value is not None:
        advice += f" To keep a field of your own, write 'details: {{{key[:40]}: …}}'."
    return BadKey(f"unknown key '{key}'. {advice}", meant)


@dataclass(frozen=True)
class Scope:
    """The validation context that the loader gives to models."""

    catalogue: Catalogue
    figures: Callable[[], BaseModel | None] = lambda: None
    """Reads the constants that `{{ rules.… }}` in a text may name. A pack has none."""
    game: "Game | None" = None
    """The finished game, given when reading a character."""
    keep_unknown: bool = False
    """Keeps references that lead nowhere: a character may use a pack that is not loaded."""
    pictures: "Callable[[str], Picture] | None" = None
    """Reads a picture that the file names. Raises ValueError."""


def scope_of(info: ValidationInfo) -> Scope | None:
    return info.context if isinstance(info.context, Scope) else None
