"""A Markdown extension that sets cards and other finished blocks of HTML aside unread.

They are most of the site's text, and would otherwise go through two slow HTML parsers.
"""

import re
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

_BLOCK = re.compile(r"<(\w+)[ >].*</(\w+)>")
_ASKS_FOR_MARKDOWN = re.compile(r"\smarkdown[\s=>]")
_ID = re.compile(r'<\w[^<>]* id="([^"]+)"')


def ids_in(html: str) -> set[str]:
    """MkDocs checks links against the ids that it has read, and it reads none of these blocks."""
    return set(_ID.findall(html))


class _SetAside(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        """A template's block is one line, between blank ones."""
        return [
            self.md.htmlStash.store(line)
            if not (before or after) and self._is_whole(line)
            else line
            for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False)
        ]

    def _is_whole(self, line: str) -> bool:
        block = _BLOCK.fullmatch(line)
        if not block or _ASKS_FOR_MARKDOWN.search(line):
            return False
        return all(
            self.md.is_block_level(tag)
            and line.count(f"<{tag} ") + line.count(f"<{tag}>") == line.count(f"</{tag}>")
            for tag in block.groups()
        )


class _FinishedHtml(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After code fences, at 25, and before the parsers, at 21 and 20.
        md.preprocessors.register(_SetAside(md), "finished_html", 22)


def makeExtension(**options: Any) -> Extension:
    return _FinishedHtml(**options)
