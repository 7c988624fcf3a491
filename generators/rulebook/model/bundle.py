"""A pack as one file, which `--pack` and the site's library both read."""

from typing import Annotated, Literal

from pydantic import Field

from rulebook.model.base import Model
from rulebook.model.character import Format
from rulebook.model.game import Pack
from rulebook.model.picture import Picture

MAX_BUNDLE_BYTES = 20_000_000
TYPESET = "typeset"
"""The key under which an adventure has its notes, handouts and maps laid out for the desk."""


class BundledPage(Model):
    path: Annotated[str, Field(pattern=r"^([^/.][^/]*/)*[^/.][^/]*$", max_length=500)]
    """Its file in the pack's folder, by which other pages link to it."""
    markdown: str
    pictures: dict[str, Picture] = {}
    """By the name that the Markdown gives each."""
    title: str = ""
    typeset: tuple[object, ...] = ()
    """The page as the library draws it. Python works this and the title out afresh."""


class Bundle(Model):
    """A checked pack, in which every item is spelt tidily and names others by their ids."""

    bundle: Literal["dread-and-daring"]
    format: Format
    pack: Pack
    items: dict[str, list[object]] = {}
    """By collection, as the game's JSON has them, but with `secret` and `[[id|links]]`."""
    rules: dict[str, dict[str, int]] = {}
    """House rules."""
    pages: tuple[BundledPage, ...] = ()
    questions: dict[str, tuple[str, ...]] = {}
    """What search should answer with an item or an address."""
