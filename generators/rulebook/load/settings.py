"""The settings that a book's `mkdocs.yml` gives our plugin."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import field_validator

from rulebook.load.book import BookLoader, default_root
from rulebook.load.tree import read_tree
from rulebook.load.validate import validate
from rulebook.model.base import Model
from rulebook.model.fields import Many
from rulebook.model.problem import Problem, ProblemsFound


class Settings(Model):
    packs: Many[str] = ()
    house: bool = True
    pdf: bool = True
    relay: str = ""

    @field_validator("relay")
    @classmethod
    def _is_a_websocket(cls, relay: str) -> str:
        if relay and not relay.startswith(("wss://", "ws://")):
            raise ValueError("a relay's address starts with wss:// or ws://.")
        return relay


def configured_loader(
    root: Path | None = None, packs: Sequence[Path] = (), house: bool = True
) -> BookLoader:
    """The book at `root` with the packs that it lists, then `packs`."""
    root = (root or default_root()).resolve()
    # The rest of the file is for MkDocs to judge.
    plugins = read_tree(root / "mkdocs.yml", []).child("plugins")
    entries = plugins.value if plugins and isinstance(plugins.value, list) else [plugins]
    ours = next((node for entry in entries if entry and (node := entry.child("rulebook"))), None)
    problems: list[Problem] = []
    settings = validate(Settings, ours, problems) if ours and ours.value else Settings()
    if settings is None:
        raise ProblemsFound(problems)
    listed = [root / pack for pack in settings.packs]
    return BookLoader(root, [*listed, *packs], house and settings.house)
