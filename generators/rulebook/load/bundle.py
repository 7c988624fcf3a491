"""Reading a pack from its one file, into what its folder would have given."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulebook.load.folder import Folder, free_slug, pack_of
from rulebook.load.json_tree import json_tree
from rulebook.load.pictures import Pictures
from rulebook.load.questions import QUESTIONS
from rulebook.load.text import read_text, refuse
from rulebook.load.tree import Node
from rulebook.load.validate import validate
from rulebook.model.book import PackPage, game_model
from rulebook.model.bundle import MAX_BUNDLE_BYTES, TYPESET, Bundle, BundledPage
from rulebook.model.character import FORMAT
from rulebook.model.game import Pack
from rulebook.model.picture import Picture
from rulebook.model.problem import Problem, ProblemsFound

_MARK = re.compile(r'"bundle"\s*:\s*"dread-and-daring"')


def open_bundle(file: Path, problems: list[Problem]) -> tuple[Pack, Node]:
    """Its manifest, and the whole of it."""
    if not _MARK.search(text := read_text(file, MAX_BUNDLE_BYTES)):
        advice = "Give the pack's folder, or the file that 'rulebook bundle' makes of it."
        raise refuse(file, f"this file is not a pack. {advice}")
    tree = json_tree(file, text)
    if re.fullmatch("[0-9]{1,9}", version := tree.text("format")) and int(version) > FORMAT:
        message = f"format {version} is newer than this version reads ({FORMAT}). Update it."
        raise refuse(file, message)
    manifest = tree.child("pack")
    if not (manifest and isinstance(manifest.value, dict)):
        raise refuse(file, "this file is damaged: it has no 'pack', with a name and a game.")
    return pack_of(manifest, file.stem, problems), tree


def read_bundle(pack: Pack, tree: Node, problems: list[Problem]) -> Folder:
    bundle = validate(Bundle, tree, problems)
    if bundle is None:
        raise ProblemsFound(problems)
    folder, slugs = Folder(tree.file, pack), {"index"}
    models = game_model(pack.game).collections()
    parts: dict[str, Node] = {}
    for name in bundle.items:
        entries = tree.at(("items", name))
        assert isinstance(entries.value, list)
        # What is worked out for the browser's sake is worked out afresh.
        derived = set(models[name].model_computed_fields) if name in models else set()
        nodes = [_without(each, derived | {TYPESET}) for each in entries.value]
        if name == "characters":
            folder.ready = nodes
        else:
            parts[name] = replace(entries, value=nodes)
    parts |= {key: node for key in ("rules", QUESTIONS) if (node := tree.child(key))}
    folder.trees.append(replace(tree, value=parts))
    for page in bundle.pages:
        slug = free_slug(Path(page.path), slugs)
        pictures = partial(_picture, page, Pictures(tree.file, tree.file))
        folder.pages.append(PackPage(pack, tree.file / page.path, slug, page.markdown, pictures))
    return folder


def _picture(page: BundledPage, read: Pictures, written: str) -> Picture:
    return read(page.pictures[written].src if written in page.pictures else written)


def _without(node: Node, keys: set[str]) -> Node:
    if not isinstance(node.value, dict):
        return node
    return replace(node, value={key: each for key, each in node.value.items() if key not in keys})
