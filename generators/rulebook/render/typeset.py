"""What a template has laid out, as plain data, which `browser/ui/adventure/Typeset.tsx` draws.

A piece is some text, or `[kind, {setting: value}, *pieces]`. It holds no address and no markup.
"""

import re
from html.parser import HTMLParser
from typing import Any

Pieces = list[Any]

_EMPTY = {"br", "hr", "img", "input"}
_LEFT_OUT = {"href", "src", "id", "style", "xmlns"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open: list[Pieces] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        piece = [tag, {name: value for name, value in attrs if name not in _LEFT_OUT}]
        self.open[-1].append(piece)
        if tag not in _EMPTY:
            self.open.append(piece)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _EMPTY:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        as_typed = any(piece[0] == "pre" for piece in self.open[1:])
        self.open[-1].append(data if as_typed else re.sub(r"[ \n]+", " ", data))


def typeset(html: str) -> Pieces:
    reader = _Reader()
    reader.feed(html.strip())
    reader.close()
    return reader.open[0]
