"""What every game has, and the packs that add to it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, Self, get_args
from zlib import crc32

from pydantic import Field, PrivateAttr, field_serializer

from rulebook.model.adventure import Adventure, Listing
from rulebook.model.base import Model
from rulebook.model.catalogue import Catalogue, Names
from rulebook.model.character import Character, Format, Ready
from rulebook.model.cycles import find_cycles
from rulebook.model.fields import Line, Loose, Many, Text
from rulebook.model.figures import Changeable, Figure, replaced
from rulebook.model.generator import Generator
from rulebook.model.item import HOUSE, PRINTED, RULING, Item, Ruling, Term
from rulebook.model.table import Table
from rulebook.model.words import name_key, slugify

WebAddress = Annotated[str, Field(pattern=r"^https?://\S+$")]


class Pack(Model):
    """A pack's `pack.yml`."""

    format: Format = 1
    name: Annotated[Line, Field(max_length=80)]
    """Shown as the source of everything in the pack."""
    game: Annotated[str, Loose]
    """The game's id, with which the addresses of its pages start."""
    author: str = ""
    text: str = ""
    """What the pack adds."""

    @property
    def slug(self) -> str:
        """A name with no Latin letter or figure gives a number, so that addresses stay ASCII."""
        return slugify(self.name) or f"pack-{crc32(name_key(self.name).encode())}"

    @property
    def folder(self) -> str:
        """Where its pages are on the site."""
        return f"{self.game}/packs/{self.slug}"


def writer_of(source: str) -> str:
    """The name of a user's pack, or nothing for any source that comes with the book."""
    return "" if source in (PRINTED, RULING, HOUSE) else source


class About(Model):
    name: Line
    tagline: Line
    credit: Line
    """One sentence that names the creators, for the footer and every PDF."""
    original: Line
    """Where to find the game itself."""
    links: Many[WebAddress] = ()
    rights: Text = ""
    """More for the credits page: trade marks, permissions and the game's own sources."""


class Game(Model):
    """A game with its packs. Each `dict[str, SomeItem]` field is a collection, keyed by slug."""

    character_model: ClassVar[type[Character]]
    changeable: ClassVar[tuple[Changeable, ...]] = ()
    """The figures that a pack's `rules:` may set."""
    sheets_roll: ClassVar[tuple[str, ...]] = ()
    """The tables and generators, as `kind/slug`, that a builder rolls. It lacks the others."""

    format: int = 1
    id: str
    about: About
    rules: Model
    """The game's constants, with any house rules applied."""
    figures: tuple[Figure, ...] = ()
    """What a house rule may change, and what one has."""
    packs: tuple[Pack, ...] = ()
    addresses: dict[str, str] = Field(default_factory=dict)
    """Each item's id, to its address relative to the site's root."""
    terms: dict[str, Term]
    rulings: dict[str, Ruling]
    tables: dict[str, Table]
    generators: dict[str, Generator]
    characters: Mapping[str, Ready]
    adventures: Mapping[str, Adventure]

    _whole: Self | None = PrivateAttr(default=None)

    @classmethod
    def of(cls, **parts: Any) -> Self:
        """The game without its secret items, so that nothing made from it can show one."""
        public: dict[str, Any] = {
            name: {slug: item for slug, item in parts[name].items() if not item.secret}
            for name in cls.collections()
        }
        game = cls.model_construct(**parts | public)
        # A game may complete its items in place, which must not reach the caller's own.
        copies: dict[str, Any] = {name: dict(parts[name]) for name in public}
        game._whole = cls.model_construct(**parts | copies)
        return game

    @property
    def with_secrets(self) -> Self:
        """The whole game, for what only a GM sees."""
        return self._whole or self

    @property
    def changed(self) -> list[Figure]:
        return [each for each in self.figures if each.value != each.printed]

    @property
    def as_printed(self) -> Self:
        """The game with its printed figures, whatever the house rules."""
        game = self
        for each in self.changed:
            game = replaced(game, each.path, each.printed)
        if self.changed and self._whole:
            game._whole = self._whole.as_printed
        return game

    def house_rules(self, pack: str) -> dict[str, dict[str, int]]:
        """A pack's `rules:`, in its tidy spelling."""
        rules: dict[str, dict[str, int]] = {}
        for each in self.figures:
            if each.set_by == pack:
                group, name = each.key.split(".")
                rules.setdefault(group, {})[name] = each.value
        return rules

    @property
    def shows_secrets(self) -> bool:
        return self._whole is None and bool(self.secrets)

    @cached_property
    def secrets(self) -> list[Item]:
        return [item for item in self.with_secrets.items() if item.secret]

    @field_serializer("adventures")
    def _listings(self, adventures: Mapping[str, Adventure]) -> dict[str, Listing]:
        return {slug: Listing.of(adventure) for slug, adventure in adventures.items()}

    @classmethod
    @cache
    def collections(cls) -> dict[str, type[Item]]:
        """Each collection's item model: terms, then the game's own, then the other common ones.

        A bare name in a link means the first kind here that has it.
        """
        found = {
            name: values[1]
            for name, field in cls.model_fields.items()
            if (values := get_args(field.annotation))
            and isinstance(values[-1], type)
            and issubclass(values[-1], Item)
        }
        order = sorted(found, key=lambda name: (name != "terms", name in Game.model_fields))
        return {name: found[name] for name in order}

    @classmethod
    def empty_catalogue(cls, game_id: str, packs: Iterable[Pack]) -> Catalogue:
        kinds: dict[str, Names] = {model.kind: {} for model in cls.collections().values()}
        return Catalogue(game_id, kinds, house=any(pack.name == HOUSE for pack in packs))

    def items(self) -> Iterator[Item]:
        for name in self.collections():
            yield from getattr(self, name).values()

    @cached_property
    def catalogue(self) -> Catalogue:
        catalogue = self.empty_catalogue(self.id, self.packs)
        for item in self.items():
            catalogue.add(item.kind, item.slug, item.name, writer_of(item.source))
        catalogue.whole = self._whole.catalogue if self._whole and self.secrets else None
        return catalogue

    @cached_property
    def table_cycles(self) -> dict[tuple[str, str], str]:
        return find_cycles({slug: table.calls for slug, table in self.tables.items()})

    def find(self, written: str) -> Item:
        """The item meant by a full id, `kind/slug` or a name. Raises ValueError if none is."""
        _, kind, slug = self.catalogue.id(written).split("/")
        name = next(name for name, model in self.collections().items() if model.kind == kind)
        item: Item = getattr(self, name)[slug]
        return item
