"""What a template can call. The manual's page on adding a rule lists these for authors."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

from markupsafe import Markup

from rulebook.model.book import PACKAGES, Book
from rulebook.model.game import Game
from rulebook.model.item import Item
from rulebook.render.environment import environment, first_template
from rulebook.render.escape import inert, item_link
from rulebook.render.examples import PROOF


@dataclass
class Context:
    """One page's or document's view of the book. It notes which items the page is home to."""

    book: Book
    game: Game | None
    paper: bool = False
    """True in a PDF, where there are no tools."""
    extra: dict[str, Any] = field(default_factory=dict)
    homes: list[Item] = field(default_factory=list)
    listed: list[Item] = field(default_factory=list)
    """Items that live here only if no page is their home."""

    def variables(self) -> dict[str, Any]:
        calls = (self.find, self.has_page, self.link, self.home, self.listing, self.anchor)
        blocks = (self.define, self.card, self.ruling, self.example, self.tool, self.part, self.use)
        known = {"book": self.book, "house": self.book.house, "paper": self.paper, "printouts": {}}
        of_game = {"game": self.game, "rules": self.game.rules} if self.game else {}
        return {call.__name__: call for call in (*calls, *blocks)} | known | of_game | self.extra

    def has_page(self, address: str) -> bool:
        """Whether `content/` has a file for an address, as a game need not have every page."""
        path = self.book.root / "content" / address
        return path.with_suffix(".md").exists() or (path / "index.md").exists()

    def find(self, item: Item | str) -> Item:
        """An item from its name, `kind/slug`, or (on a page of no game) full id."""
        if isinstance(item, Item):
            return item
        game = self._game_of(item)
        if game is None:
            raise ValueError(f"this page belongs to no game, so write '{item}' as a full id.")
        return game.find(item)

    def link(self, item: Item | str, label: str = "") -> Markup:
        found = self.find(item)
        return item_link(found.id, inert(label or found.name))

    def home(self, item: Item | str) -> str:
        """Makes this page the item's address, and gives the HTML id to put on it."""
        self.homes.append(found := self.find(item))
        return found.anchor

    def listing(self, item: Item) -> str:
        """Like `home`, for an index that yields to any other page."""
        self.listed.append(item)
        return item.anchor

    def anchor(self, item: Item | str) -> Markup:
        """After a heading, makes it the item's home."""
        return Markup("{{: #{} }}").format(self.home(item))

    def define(self, term: str, label: str = "") -> Markup:
        """A term in running text, at the place that explains it."""
        found = self.find(f"term/{term}")
        return Markup('<dfn id="{}">{}</dfn>').format(self.home(found), inert(label or term))

    def card(self, item: Item | str, home: bool = True, **options: Any) -> Markup:
        """An item's card. Pass `home=false` for a repeat."""
        found = self.find(item)
        inner = Context(
            self.book, self._game_of(found.id), self.paper, self.extra, self.homes, self.listed
        )
        anchor = self.home(found) if home else ""
        return inner._block(_card_templates(found), item=found, id=anchor, **options)

    def preview(self, item: Item) -> Markup:
        """An item's card as it opens over another page, away from all that surrounds it."""
        names = [f"previews/{item.kind}", *_card_templates(item)]
        return self._block(names, item=item, id="", for_reference=True)

    def ruling(self, slug: str, home: bool = True) -> Markup:
        return self.card(f"ruling/{slug}", home)

    def example(self, title: str, caller: Callable[[], str]) -> Markup:
        """`{% call example("Title") %}`: a story, with its `pycon` proof folded beneath it."""
        text = str(caller())
        proof = "\n".join(PROOF.findall(text)).strip()
        template = environment().get_template("parts/example.md.j2")
        story = Markup(PROOF.sub("", text).strip())
        if self.game and self.game.changed:
            title += " (without house rules)"
        return Markup(template.render(title=title, story=story, proof=proof, paper=self.paper))

    def tool(self, name: str, /, button: str = "", page: str = "", **props: Any) -> Markup:
        """`browser/tools/<name>.island.tsx`, or a game's own as `<game>/<name>`.

        With `button`, it loads only on a tap. With `page`, it is what its page is for.
        """
        if page not in ("", "sheets", "desk", "tool"):
            raise ValueError(f"a tool's page is 'sheets', 'desk' or 'tool', not '{page}'.")
        return self.part("tool", name=name, button=button, fills=page, props=json.dumps(props))

    def part(self, template: str, /, **values: Any) -> Markup:
        """An HTML template from the game's `parts` folder, or else the common one."""
        own = [f"{self.game.id}/parts/{template}"] if self.game else []
        return self._block([*own, f"parts/{template}"], **values)

    def use(self, name: str) -> ModuleType:
        """`use("rules.<module>")` is this game's module of that layer, for computing figures."""
        if self.game is None:
            raise ValueError("only a game's page can use its modules.")
        module: ModuleType = PACKAGES[self.game.id].load(name)
        return module

    def _game_of(self, written: str) -> Game | None:
        """This page's own view of its game, which may hold secrets, or another game."""
        named = self.book.games.get(written.partition("/")[0])
        return self.game if not named or (self.game and self.game.id == named.id) else named

    def _block(self, names: list[str], /, **values: Any) -> Markup:
        """HTML on one line between blank ones, so that Markdown leaves it alone."""
        html = first_template(*names).render(self.variables() | values)
        lines = filter(None, map(str.strip, html.split("\n")))
        return Markup("\n\n" + " ".join(lines) + "\n\n")


def _card_templates(item: Item) -> list[str]:
    """The kind's own before the plain one, and of each the game's before the common one."""
    game_id = item.id.partition("/")[0]
    return [f"{own}cards/{name}" for name in (item.kind, "card") for own in (f"{game_id}/", "")]
