"""Gathering one game's files into its model."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from rulebook.load.folder import Folder
from rulebook.load.house_rules import HouseRules
from rulebook.load.in_line import lifted
from rulebook.load.parts import PART_OF, joined
from rulebook.load.pictures import Pictures
from rulebook.load.questions import QUESTIONS, as_file, read_answers
from rulebook.load.tree import Node
from rulebook.load.validate import validate
from rulebook.model.base import Model, Scope
from rulebook.model.book import GAMES, game_model
from rulebook.model.fields import plain
from rulebook.model.game import About, Game, Pack, writer_of
from rulebook.model.item import Item
from rulebook.model.problem import Problem, ProblemsFound, doubt, shown
from rulebook.model.questions import Answer
from rulebook.model.words import hint, key_hint, key_name, name_key, slugify

_YES_OR_NO = TypeAdapter(bool)


@dataclass(frozen=True)
class WrittenItem:
    """An item as written, not yet validated."""

    node: Node
    pack: Pack | None

    @property
    def writer(self) -> str:
        return writer_of(self.pack.name) if self.pack else ""

    @property
    def secret(self) -> bool:
        """Known before the item is read, since it decides who may name it."""
        with suppress(ValidationError):
            return _YES_OR_NO.validate_python(self.node.text("secret") or False)
        return False


class GameReader:
    """Indexes every entry first, so that references resolve in any order, across files."""

    def __init__(self, game_id: str, folders: list[Folder], problems: list[Problem]) -> None:
        self.id, self.folders, self.problems = game_id, folders, problems
        self.model = game_model(game_id)
        self.packs = tuple(folder.pack for folder in folders if folder.pack)
        self.catalogue = self.model.empty_catalogue(game_id, self.packs)
        self.public = self.model.empty_catalogue(game_id, self.packs)
        self.public.whole = self.catalogue
        self.entries: dict[str, dict[str, WrittenItem]] = {
            name: {} for name in self.model.collections()
        }
        self.house_rules = HouseRules(self.model.changeable, problems)
        self._sections: dict[str, Node] = {}
        self._questions: list[WrittenItem] = []
        self._unread = [text for folder in folders for text in folder.unread]
        for folder in folders:
            for tree in sorted(folder.trees, key=lambda tree: bool(tree.child(PART_OF))):
                (self._add_part if tree.child(PART_OF) else self._add_file)(tree, folder.pack)
            for tree in folder.characters:
                self._add("characters", WrittenItem(_as_ready(tree), folder.pack))
            for tree in folder.ready:
                self._add("characters", WrittenItem(tree, folder.pack))
        self.catalogue.unread = self.public.unread = f"-{name_key(' '.join(self._unread))}-"

    @cached_property
    def rules(self) -> Model | None:
        model = cast(type[Model], self.model.model_fields["rules"].annotation)
        rules = validate(model, self._section("rules"), self.problems)
        return rules and self.house_rules.applied(rules, ("rules",))

    def item(self, collection: str, slug: str, game: Game | None = None) -> Item | None:
        """Validates one entry by itself."""
        entry, model = self.entries[collection][slug], self.model.collections()[collection]
        if entry.pack and (source := entry.node.child("source")):
            self.problems.append(source.problem("remove 'source': it is always the pack's name."))
        catalogue = self.public
        if entry.secret or model.for_gm:
            catalogue, game = self.catalogue, game and game.with_secrets
        root = next(folder.root for folder in self.folders if folder.pack is entry.pack)
        scope = Scope(
            catalogue.as_read_by(entry.writer),
            lambda: None if entry.pack else self.rules,
            game,
            pictures=Pictures(root, entry.node.file),
        )
        item = validate(model, entry.node, self.problems, scope)
        item = item and self.house_rules.applied(item, (collection, slug))
        source_name = {"source": entry.pack.name} if entry.pack else {}
        full_id = f"{self.id}/{model.kind}/{slug}"
        return item and item.model_copy(update={"id": full_id, **source_name})

    def game(self) -> Game:
        """Everything that is valid. Raises ProblemsFound only when the game has no foundation."""
        about = validate(About, self._section("about"), self.problems)
        parts: dict[str, Any] = {
            name: self._collection(name) for name in self.entries if name != "characters"
        }
        if about is None or self.rules is None:
            raise ProblemsFound(self.problems)
        parts |= {"id": self.id, "about": about, "rules": self.rules, "packs": self.packs}
        parts["figures"] = self.house_rules.figures()
        characters = self._collection("characters", self.model.of(characters={}, **parts))
        game = self.model.of(characters=characters, **parts)
        for name, entries in self.entries.items():
            for slug, item in getattr(game.with_secrets, name).items():
                seen = game.with_secrets if item.secret or item.for_gm else game
                self._check(entries[slug], item, seen)
        return game

    def _check(self, entry: WrittenItem, item: Item, game: Game) -> None:
        """Users cannot mend the book's own items, so a house rule that strains one is a doubt."""
        found = list(item.problems(game))
        if found and game.changed and not entry.writer:
            strain, found = found[0][1], list(item.problems(game.as_printed))
            if not found:
                cause = strain.partition(". Make it")[0].rstrip(".")
                message = f"these house rules strain '{item.name}': {cause}."
                doubt(self.house_rules.headings[game.changed[0].set_by].problem(message))
        self.problems += [entry.node.at(location).problem(message) for location, message in found]

    def answers(self) -> Iterator[Answer]:
        for each in self._questions:
            catalogue = self.public.as_read_by(each.writer)
            yield from read_answers(as_file(each.node), catalogue, self.problems)

    def _collection(self, name: str, game: Game | None = None) -> dict[str, Item]:
        return {slug: item for slug in self.entries[name] if (item := self.item(name, slug, game))}

    def _section(self, name: str) -> Node:
        # Constants in a file that could not be read would all be reported as missing.
        if self.folders[0].unread or not self.folders[0].trees:
            raise ProblemsFound(self.problems)
        return self._sections.get(name) or replace(self.folders[0].trees[0], value={})

    def _add_file(self, tree: Node, pack: Pack | None) -> None:
        known = [name for name in self.entries if name != "characters"]
        if not isinstance(tree.value, dict) or tree.text("name"):
            message = f"start the file with what it holds, such as '{known[1]}:' or 'tables:'."
            self._skip(tree, message)
            return
        for key, node in tree.value.items():
            name = key_name(key)
            if name in known and pack and (reason := self.model.collections()[name].sealed):
                self._skip(node, f"a pack cannot add {name}: {reason}.", node.key)
            elif name in known:
                nodes = node.value if isinstance(node.value, list) else [node] * bool(node.value)
                for each in nodes:
                    self._add(name, WrittenItem(each, pack))
            elif name == QUESTIONS:
                self._questions.append(WrittenItem(node, pack))
            elif name == "rules" and pack:
                self.house_rules.read(node, pack.name)
            elif name in ("rules", "about") and not pack:
                self._merge(name, node)
            else:
                self._skip(node, self._misplaced(key, [*known, QUESTIONS, "rules"]), node.key)

    def _add_part(self, tree: Node, pack: Pack | None) -> None:
        own = {slug: each for slug, each in self.entries["adventures"].items() if each.pack is pack}
        written = tree.text(PART_OF)
        for slug, entry in own.items():
            if name_key(written) in (slug, name_key(entry.node.text("name"))):
                whole = joined(entry.node, tree, self.problems)
                self.entries["adventures"][slug] = replace(entry, node=whole)
                return
        message = f"this pack has no adventure '{written}'. {hint(slugify(written), own)}"
        self._skip(tree, message, tree.child(PART_OF))

    def _misplaced(self, key: str, known: list[str]) -> str:
        name = key_name(key)
        if name in ("game", "format"):
            return f"'{key}' belongs in pack.yml. Remove it here."
        if name == "characters":
            return "give each ready character a file of its own, in a 'characters' folder."
        for other in GAMES:
            if name in game_model(other).collections():
                return f"'{key}' are for {other}, but pack.yml says 'game: {self.id}'."
        return f"unknown key '{key}'. {key_hint(name, known)}"

    def _skip(self, node: Node, message: str, place: Node | None = None) -> None:
        """Reports what cannot be indexed, once: references to anything in it are let pass."""
        self.problems.append((place or node).problem(message))
        self._unread.append(str(node.plain()))

    def _merge(self, name: str, node: Node) -> None:
        """Constants sit in the file of their topic, and are read as one mapping."""
        merged = self._sections.setdefault(name, replace(node, value={})).value
        if not isinstance(node.value, dict) or not isinstance(merged, dict):
            self.problems.append(node.problem(f"'{name}' should be keys with values."))
            return
        for key, value in node.value.items():
            if (first := merged.setdefault(key, value)) is not value:
                message = f"duplicate key '{key}': it is also in {first.file.name}."
                self.problems.append((value.key or value).problem(message))

    def _add(self, collection: str, entry: WrittenItem) -> None:
        node, kind = entry.node, self.model.collections()[collection].kind
        name = node.text("name")
        slug = slugify(node.text("id").rpartition("/")[2] or name)[:80].rstrip("-")
        if collection == "characters" and not (name and slug):
            message = "a ready character needs a 'name:', and a file name with letters a to z."
            self._skip(node, message)
        elif not name:
            self._skip(node, f"each {kind} needs a 'name:', and starts like '- name: Old Tom'.")
        elif not slug:
            self._skip(node, f"give '{name}' an 'id:' made of letters a to z.")
        elif first := self.entries[collection].get(slug):
            where = f"{shown(first.node.file)}:{first.node.line}"
            if entry.writer and not first.writer:
                where = f"the book's own {first.node.text('name')}"
            message = (
                f"the id '{self.id}/{kind}/{slug}' is already taken by {where}. "
                f"Rename this {kind}, or give it another id, such as 'id: my-{slug}'."
            )
            self._skip(node, message)
        else:
            node, inner = lifted(node, slug, self.model.collections()[collection])
            self.entries[collection][slug] = replace(entry, node=node)
            for inner_collection, each in inner:
                self._add(inner_collection, WrittenItem(each, entry.pack))
            self.catalogue.add(kind, slug, name, entry.writer)
            if not entry.secret:
                self.public.add(kind, slug, name, entry.writer)


def _as_ready(tree: Node) -> Node:
    """Wraps a character file as an item, whose id is its file's name."""
    # A player's own words hold no links.
    concept = plain(tree.text("concept"))
    wrapper = {"id": tree.file.stem, "name": tree.text("name"), "text": concept}
    nodes = {key: replace(tree, value=value) for key, value in wrapper.items()}
    if isinstance(tree.value, dict) and (secret := tree.child("secret")):
        nodes["secret"] = secret
        tree = replace(tree, value={k: v for k, v in tree.value.items() if v is not secret})
    return replace(tree, value=nodes | {"character": tree})
