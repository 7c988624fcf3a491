"""Finding the files of a game or a pack."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rulebook.load.links import bad_link
from rulebook.load.pictures import SUFFIXES as PICTURES
from rulebook.load.pictures import Pictures
from rulebook.load.text import read_text, refuse
from rulebook.load.tree import Node, read_tree
from rulebook.load.validate import validate
from rulebook.model.book import GAMES, PackPage
from rulebook.model.game import Pack
from rulebook.model.problem import Problem, ProblemsFound
from rulebook.model.words import hint, slugify

MAX_FILES = 1000
MAX_PACK_BYTES = 10_000_000
YAML = (".yml", ".yaml", ".json")
MARKDOWN = (".md", ".markdown")
MANIFEST = ("pack.yml", "pack.yaml")
MARKER = ".dread-and-daring"
"""An empty file that marks a built site: ours to replace, and never part of a pack."""


@dataclass
class Folder:
    """The parsed files of a game's own data, or of one pack."""

    root: Path
    pack: Pack | None = None
    trees: list[Node] = field(default_factory=list)
    characters: list[Node] = field(default_factory=list)
    ready: list[Node] = field(default_factory=list)
    """Characters that are written as items already."""
    pages: list[PackPage] = field(default_factory=list)
    ignored: list[Path] = field(default_factory=list)
    """Files of other kinds, such as spreadsheets."""
    unread: list[str] = field(default_factory=list)
    """The text of each file that could not be parsed."""

    def read(self, file: Path, problems: list[Problem], *, character: bool = False) -> None:
        try:
            tree = read_tree(file, problems)
        except ProblemsFound as error:
            problems += error.problems
            with suppress(ProblemsFound):
                self.unread.append(read_text(file))
            return
        if tree.value or character:
            character = character or bool(tree.child("game") and tree.child("name"))
            (self.characters if character else self.trees).append(tree)


def read_core(path: Path, problems: list[Problem]) -> Folder:
    """A game's printed rules and rulings: the YAML at the top of its data folder."""
    if not path.is_dir():
        raise refuse(path, "there is no such folder. Is this a copy of the book?")
    folder = Folder(path)
    for file in sorted(path.iterdir()):
        if file.suffix.lower() in YAML and not file.name.startswith("."):
            folder.read(file, problems)
    return folder


def read_manifest(path: Path, problems: list[Problem]) -> tuple[Pack, Node]:
    if not path.is_dir():
        raise refuse(path, "there is no such pack folder.")
    found = [file for file in path.iterdir() if file.name.lower() in MANIFEST]
    if len(found) != 1:
        advice = "'rulebook new pack DIR' writes an example."
        raise refuse(path, f"a pack needs one pack.yml, with its name and game. {advice}")
    if cause := bad_link(found[0], path):
        raise refuse(found[0], cause)
    node = read_tree(found[0], problems)
    if not isinstance(node.value, dict):
        raise refuse(found[0], f"this needs the lines 'name: My Pack' and 'game: {GAMES[0]}'.")
    return pack_of(node, path.name, problems), node


def pack_of(node: Node, fallback_name: str, problems: list[Problem]) -> Pack:
    pack = validate(Pack, node, problems)
    game = slugify(node.text("game"))
    if game in GAMES:
        # A slip in this file need not hide those in the others.
        return pack or Pack.model_construct(name=node.text("name") or fallback_name, game=game)
    if game:
        message = f"there is no game '{node.text('game')}'. {hint(game, GAMES)}"
        problems.append(node.at(("game",)).problem(message))
    raise ProblemsFound(problems)


def read_pack(pack: Pack, manifest: Path, problems: list[Problem]) -> Folder:
    folder, root = Folder(manifest.parent, pack), manifest.parent
    slugs = {"index"}
    for file in _files(root):
        relative, suffix = file.relative_to(root), file.suffix.lower()
        if file == manifest:
            continue
        if cause := bad_link(file, root):
            problems.append(Problem(file, 1, 1, cause))
        elif file.name.lower() in MANIFEST:
            message = "this is a pack inside a pack. Move it out, and give it its own --pack."
            problems.append(Problem(file, 1, 1, message))
        elif suffix in YAML:
            folder.read(file, problems, character=relative.parts[0].lower() == "characters")
        elif suffix in MARKDOWN:
            try:
                slug = free_slug(relative, slugs)
                folder.pages.append(
                    PackPage(pack, file, slug, read_text(file), Pictures(root, file))
                )
            except ProblemsFound as error:
                problems += error.problems
        elif (file.is_symlink() and suffix not in PICTURES) or _is_misnamed(file):
            message = (
                "this would be skipped. Use a real file, with a name that ends in .yml or .md."
            )
            problems.append(Problem(file, 1, 1, message))
        elif suffix not in PICTURES:
            folder.ignored.append(file)
    return folder


def _is_misnamed(file: Path) -> bool:
    """Whether a file was meant to be read, though its name ends wrongly. A backup was not."""
    suffix, inner = file.suffix.lower(), Path(file.stem).suffix.lower()
    if inner in YAML + MARKDOWN:
        return suffix == ".txt"
    if re.fullmatch(r"|\.txt|\.[aylm]{2,4}", suffix):
        with suppress(ProblemsFound):
            return bool(re.search(r"(?mi)^\w+: *\n *- +name:", read_text(file)))
    return False


def free_slug(page: Path, taken: set[str]) -> str:
    """A page's address in its pack, where `index` is the list of contents."""
    name = slugify(str(page.with_suffix("")))[:80].rstrip("-") or "page"
    slug = name = "about" if name == "index" else name
    number = 1
    while slug in taken:
        number += 1
        slug = f"{name}-{number}"
    taken.add(slug)
    return slug


def _files(root: Path) -> list[Path]:
    """Every file and link in a pack, except hidden ones and any site built there."""
    files: list[Path] = []
    size = 0
    for parent, folders, names in os.walk(root, onerror=_refuse_folder):
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__MACOSX")) and not Path(parent, name, MARKER).exists()
        ]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for file in (Path(parent, name) for name in names + links if not name.startswith(".")):
            files.append(file)
            if file.suffix.lower() in YAML + MARKDOWN and not bad_link(file, root):
                size += file.stat().st_size
        if len(files) > MAX_FILES or size > MAX_PACK_BYTES:
            limits = f"{MAX_FILES:,} files and {MAX_PACK_BYTES:,} bytes of text"
            raise refuse(root, f"this pack is over the limit of {limits}. Split it.")
    return sorted(files)


def _refuse_folder(error: OSError) -> None:
    raise refuse(Path(error.filename), f"this folder cannot be read: {error.strerror}.")
