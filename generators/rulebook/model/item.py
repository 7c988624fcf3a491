"""Items: anything with an id, a source and a place on the site."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from pydantic import Field

from rulebook.model.base import Location, Model
from rulebook.model.fields import Details, Line, Many, Text
from rulebook.model.picture import Picture

PRINTED, RULING, HOUSE = "printed", "ruling", "house"


class InLine(NamedTuple):
    """What an item is taken for, when it is written out in another's list."""

    collection: str
    implies: Mapping[str, str]
    """The keys that it need not give."""


class Item(Model):
    kind: ClassVar[str]
    """The middle of the id."""
    label: ClassVar[str]
    """What a reader calls this kind."""
    sealed: ClassVar[str] = ""
    """Why a pack cannot add one, if it cannot."""

    for_gm: ClassVar[bool] = False
    """Whether it may name secret items without being secret itself."""
    in_line: ClassVar[Mapping[str, InLine]] = {}
    """Its lists of names that also take an item in full, which the loader lifts out."""

    id: str = ""
    """`game/kind/slug`. In a file, give just the slug, or leave it out to make it from the name."""
    name: Line
    source: str = PRINTED
    """`printed`, `ruling`, `house` or a pack's name. A pack never sets this itself."""
    aliases: Many[Line] = ()
    """Other words that a player might search for."""
    text: Text = ""
    """What it is or does. `[[Name]]` links to another rule."""
    details: Details = Field(default_factory=dict)
    """Fields of your own, shown on its card, such as `{Size: Major, Restriction: 2}`."""
    picture: Picture | None = None
    """Shown on its card: a file's name, or `{src: carbine.png, alt: A short rifle}`."""
    secret: bool = Field(default=False, exclude=True)
    """Keeps it where only a GM looks. That guards against accidents, not a reader who searches."""

    @property
    def slug(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def anchor(self) -> str:
        """The HTML id of this item on its page."""
        return f"{self.kind}-{self.slug}"

    def problems(self, game: Any) -> Iterator[tuple[Location, str]]:
        """Mistakes that show only beside other items. `game` lacks any item that failed to load."""
        return iter(())


class Term(Item):
    """A glossary entry. Its text is a definition that stands alone."""

    kind = "term"
    label = "Rule"


class Ruling(Item):
    """Our answer where a game is silent or contradicts itself. Its text is the answer."""

    kind = "ruling"
    label = "Ruling"

    source: str = RULING
    problem: Text
    reason: Text
