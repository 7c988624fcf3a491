"""The Markdown under `content/`, and the pages that each file stands for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath

import yaml
from pydantic import ValidationError

from rulebook.load.text import position, read_text, refuse
from rulebook.model.base import Model
from rulebook.model.book import Book
from rulebook.model.fields import Line, Many, Number
from rulebook.model.game import Game
from rulebook.model.item import HOUSE, Item
from rulebook.model.picture import Picture
from rulebook.model.problem import Problem, ProblemsFound

EACH_GAME = "each-game"
_FRONT_MATTER = re.compile(r"---\n(.*?)\n---\n", re.DOTALL)


class FrontMatter(Model):
    title: Line
    section: str = ""
    """The navigation group. Groups are in the order of their first pages."""
    order: Number = 0
    each: str = ""
    """A collection. The file then gives one page an item, named by the item's slug."""
    description: str = ""
    aliases: Many[Line] = ()
    """Other words that should find the page."""
    hide: Many[str] = ()
    """Parts of the theme to leave out, such as `toc`."""
    book: bool = True
    """Whether the page belongs in its game's printed book."""
    spoilers: bool = False
    """The page may show secret items, and search reads none of its text."""


@dataclass(frozen=True)
class PageSource:
    file: Path
    text: str
    front: FrontMatter

    @property
    def body(self) -> str:
        """The text after the front matter, padded so that line numbers stay true."""
        return _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), self.text, count=1)

    def problem(self, written: str, message: str) -> Problem:
        """A problem at the first place where some text stands."""
        return Problem(self.file, *position(self.text, max(self.text.find(written), 0)), message)


@dataclass
class Page:
    path: str
    """Such as `manual/packs.md`."""
    title: str
    source: PageSource
    game: Game | None = None
    item: Item | None = None
    markdown: str = field(default="", repr=False)
    """Rendered, with `item:` and `site:` addresses still to resolve."""
    pack: str = ""
    """The name of the pack that it comes from."""
    pictures: tuple[Picture, ...] = field(default=(), repr=False)
    """Those that a pack's page shows."""

    @property
    def is_secret(self) -> bool:
        """Whether even its title must be kept from menus and search."""
        return bool(self.item and self.item.secret)

    @property
    def address(self) -> str:
        """Such as `manual/packs/`, relative to the site's root."""
        return re.sub(r"(^|/)index/$", r"\1", self.path.removesuffix(".md") + "/")

    @property
    def is_house(self) -> bool:
        return self.path.split("/")[1:2] == [HOUSE]


def read_sources(book: Book, problems: list[Problem]) -> Iterator[PageSource]:
    content = book.root / "content"
    for file in sorted(content.rglob("*.md")):
        if book.house or HOUSE not in file.relative_to(content).parts:
            try:
                yield _read(file)
            except ProblemsFound as error:
                problems += error.problems


def pages_of(source: PageSource, book: Book) -> Iterator[Page]:
    path = PurePosixPath(source.file.relative_to(book.root / "content").as_posix())
    top, *rest = path.parts
    places: list[tuple[PurePosixPath, Game | None]] = [(path, book.games.get(top))]
    if top == EACH_GAME:
        places = [(PurePosixPath(game.id, *rest), game) for game in book.games.values()]
    for place, public in places:
        game = public.with_secrets if public and source.front.spoilers else public
        if not source.front.each:
            yield Page(str(place), source.front.title, source, game)
        elif game and source.front.each in game.collections():
            for slug, item in getattr(game, source.front.each).items():
                # An item called "Index" must not take its folder's own page.
                name = "index/index" if slug == "index" else slug
                yield Page(str(place.parent / f"{name}.md"), item.name, source, game, item)
        else:
            raise ProblemsFound([source.problem("each:", "this game has no such collection.")])


def _read(file: Path) -> PageSource:
    return _source(file, read_text(file))


@lru_cache(maxsize=1000)
def _source(file: Path, text: str) -> PageSource:
    match = _FRONT_MATTER.match(text)
    try:
        front = FrontMatter.model_validate(yaml.load(match[1], yaml.BaseLoader) if match else {})
    except (yaml.YAMLError, ValidationError):
        keys = ", ".join(FrontMatter.model_fields)
        message = f"start the page with YAML between '---' lines, with a title. Its keys: {keys}."
        raise refuse(file, message) from None
    return PageSource(file, text, front)
