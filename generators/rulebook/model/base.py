"""The base of every model, and what a model may know while it is being read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel, ConfigDict, ValidationInfo, model_validator

from rulebook.model.words import hint, key_name, slugify

if TYPE_CHECKING:
    from rulebook.model.game import Game

Location = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


@dataclass(frozen=True)
class BadKey:
    """Stands in for a bad key's value, so that it is reported along with every other mistake."""

    message: str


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
                tidy[key] = BadKey(f"unknown key '{key}'. {hint(name, fields)}")
            elif name in tidy:
                tidy[f"{key} "] = BadKey(f"'{key}' repeats the key '{name}'. Keep one of them.")
            elif value is not None:
                tidy[name] = value
        return tidy


@dataclass
class Catalogue:
    """Every item of one game by kind, for resolving references written as ids or names."""

    game_id: str
    kinds: dict[str, dict[str, str]] = field(default_factory=dict)
    """Kind, then an item's slug or slugified name, to its slug."""

    def add(self, kind: str, slug: str, name: str) -> None:
        names = self.kinds.setdefault(kind, {})
        names[slug] = slug
        names.setdefault(slugify(name), slug)

    def slug(self, kind: str, written: str) -> str:
        """The slug meant by a slug, a name or a full id. Raises ValueError with a near match."""
        names = self.kinds.get(kind, {})
        wanted = slugify(written.removeprefix(f"{self.game_id}/").removeprefix(f"{kind}/"))
        if wanted not in names:
            raise ValueError(f"there is no {kind} '{written}'. {hint(wanted, names.values())}")
        return names[wanted]

    def id(self, written: str) -> str:
        """The full id meant by `kind/name` or a bare name. Raises ValueError if there is none.

        A bare name that several kinds share means the first of them, in the order of `kinds`.
        """
        kind, _, name = written.removeprefix(f"{self.game_id}/").partition("/")
        if name and kind in self.kinds:
            return f"{self.game_id}/{kind}/{self.slug(kind, name)}"
        wanted = slugify(written)
        for form in (wanted, wanted.removesuffix("s")):
            for kind, names in self.kinds.items():
                if form in names:
                    return f"{self.game_id}/{kind}/{names[form]}"
        everything = (slug for names in self.kinds.values() for slug in names.values())
        raise ValueError(f"nothing is called '{written}'. {hint(wanted, everything)}")


@dataclass(frozen=True)
class Scope:
    """The validation context that the loader gives to models."""

    catalogue: Catalogue
    figures: BaseModel | None = None
    """The constants that `{{ rules.… }}` in a text may name. Never given for a pack."""
    game: "Game | None" = None
    """The finished game, given when reading a character."""
    keep_unknown: bool = False
    """Keeps references that lead nowhere: a character may use a pack that is not loaded."""


def scope_of(info: ValidationInfo) -> Scope | None:
    return info.context if isinstance(info.context, Scope) else None
