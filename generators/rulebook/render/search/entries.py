"""What search can find: an entry for each item, page, heading and PDF, cut from the pages."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from markdown.extensions.toc import slugify as heading_id

from rulebook.model.book import Book
from rulebook.model.fields import plain
from rulebook.model.item import HOUSE, PRINTED, Item
from rulebook.model.table import Table
from rulebook.render.pages import Pages
from rulebook.render.search.prose import blocks, cut, prose
from rulebook.render.sources import Page

_HEADING = re.compile(r"#{2,4} (.+?)(?: *\{:? *#([\w-]+) *\})?")
_ELEMENT_WITH_ID = re.compile(r'(?=<\w+[^<>]* id="([\w-]+)")')
_PRINTOUT = re.compile(r'(?s)<li class="printout" id="([\w-]+)".*?<strong>(.*?)</strong>(.*?)</li>')


@dataclass
class Entry:
    url: str
    name: str
    kind: str
    role: str
    """What ranking knows it as: rule, ruling, tool, page, section, printout or manual."""
    game: str = ""
    id: str = ""
    source: str = PRINTED
    aliases: tuple[str, ...] = ()
    text: str = ""
    prose: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    """The heading that is an item's home, if one is."""
    questions: list[str] = field(default_factory=list)

    @property
    def words(self) -> str:
        return " ".join(dict.fromkeys([self.text, *self.prose])).strip()

    def published(self, length: int) -> dict[str, object]:
        shown = {key: getattr(self, key) for key in ("url", "name", "kind", "role", "game")}
        return shown | {"source": self.source, "text": cut(self.text or self.words, length)}


def entries_of(book: Book, rendered: Pages) -> list[Entry]:
    items = [
        _item_entry(item, game.id, rendered.addresses[item.id])
        for game in book.games.values()
        for item in game.items()
    ]
    homes = {entry.url: entry for entry in items}
    others = [entry for page in rendered.pages for entry in _read_page(page, homes, book.games)]
    entries = items + others
    # An item's own page stands for the item, and an anchor that is no entry for its page.
    targets = {entry.url.partition("#")[0]: entry for entry in items}
    targets |= {key: entry for entry in entries for key in (entry.url, entry.id)}
    for answer in book.answers:
        if entry := targets.get(answer.target) or targets.get(answer.target.partition("#")[0]):
            entry.questions += answer.questions
    return entries


def _item_entry(item: Item, game_id: str, url: str) -> Entry:
    role = "ruling" if item.kind == "ruling" else "rule"
    text = " ".join(plain(item.text).split())
    entry = Entry(
        url, item.name, item.label, role, game_id, item.id, item.source, item.aliases, text
    )
    entry.prose += [plain(f"{label} {text}") for label, text in item.details.items()]
    # Our own tables are mostly names and colour, which would match any question.
    if isinstance(item, Table) and item.source != HOUSE:
        entry.prose += [row.name for row in item.rows]
    return entry


def _read_page(page: Page, items: dict[str, Entry], games: Iterable[str]) -> Iterator[Entry]:
    """Gives each block's words to its heading and its items, and yields the other entries."""
    whole = section = _page_entry(page)
    if page.item is None:
        yield whole
    for anchor, name, about in _PRINTOUT.findall(page.markdown):
        game = next(game for game in games if anchor.startswith(f"{game}-"))
        url = f"{page.address}#{anchor}"
        title, text = prose(name), prose(about.partition('<span class="printout__facts')[0])
        asked = [f"{title} PDF", f"print {title}"]
        yield Entry(url, title, "PDF", "printout", game, text=text, questions=asked)
    for block in blocks("" if page.source.front.spoilers else _PRINTOUT.sub("", page.markdown)):
        if heading := _HEADING.fullmatch(block.strip()):
            name = prose(heading[1])
            url = f"{page.address}#{heading[2] or heading_id(name, '-')}"
            role = "manual" if whole.role == "manual" else "section"
            section = items.get(url) or Entry(url, name, page.title, role, whole.game)
            if not section.id and page.item is None:
                section.source = whole.source
                yield section
            elif section.id:
                section.headings.append(name)
            continue
        if not block.lstrip().startswith(("<article", "<details", '<div class="cards"')):
            section.prose.append(prose(block))
        pieces = _ELEMENT_WITH_ID.split(block)
        for anchor, piece in zip(pieces[1::2], pieces[2::2], strict=True):
            if entry := items.get(f"{page.address}#{anchor}"):
                _describe(entry, piece)


def _describe(entry: Entry, piece: str) -> None:
    words = prose(piece)
    # A card or a row says more than its item's text: a Move's bands, say, or a spend's price.
    if piece.startswith(("<article", "<tr", "<dt")):
        entry.text = words.removeprefix(entry.name).lstrip(" ·:") or entry.text
    entry.prose.append(words)


def _page_entry(page: Page) -> Entry:
    front = page.source.front
    is_tool = page.source.front.section == "Play"
    role = "tool" if is_tool else "manual" if page.path.startswith("manual/") else "page"
    game_id = page.game.id if page.game else ""
    source = page.pack or (HOUSE if page.is_house else PRINTED)
    kind = role.capitalize()
    return Entry(
        page.address, page.title, kind, role, game_id, "", source, front.aliases, front.description
    )
