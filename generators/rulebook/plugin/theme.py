"""Loading the theme's templates, which MkDocs does afresh for every build."""

import os
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.theme import Theme

from rulebook.render.environment import BYTECODE


class _Visible(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs publishes nothing hidden, so it need not list Material's thousands of `.icons`."""
        found = set()
        for root in self.searchpath:
            for parent, folders, names in os.walk(root):
                folders[:] = [name for name in folders if not name.startswith(".")]
                found |= {Path(parent, name).relative_to(root).as_posix() for name in names}
        return sorted(found)


def quicken(theme: Theme) -> None:
    """No hook comes between making the environment and listing its files."""
    stock = theme.get_env

    def get_env() -> Environment:
        env = stock()
        env.loader, env.bytecode_cache = _Visible(theme.dirs), BYTECODE
        return env

    theme.get_env = get_env  # type: ignore[method-assign]
