"""Finding text and fields that stick out of their box, in WeasyPrint's layout."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes

SLACK = 1.5
"""CSS pixels. Rounding and letter spacing account for less."""

Edges = tuple[float, float, float, float]


def overflows(document: Any) -> list[str]:
    return [
        f"'{text.strip()[:40]}' sticks out of its box on page {number}."
        for number, page in enumerate(document.pages, 1)
        for text in list(_outside(page._page_box, _edges(page._page_box)))[:3]
    ]


def _edges(box: Any) -> Edges:
    left, top = box.border_box_x(), box.border_box_y()
    return left, top, left + box.border_width(), top + box.border_height()


def _outside(parent: Any, room: Edges) -> Iterator[str]:
    for box in parent.children:
        box = getattr(box, "_box", box)
        # These are placed on purpose, so only what is inside them can be wrong.
        placed = isinstance(box, boxes.MarginBox) or box.is_absolutely_positioned()
        if isinstance(box, boxes.TextBox):
            middle = box.position_y + box.height / 2
            text = (box.position_x, middle, box.position_x + box.width, middle + box.height / 4)
            if box.text.strip() and not _within(text, room):
                yield box.text
        elif box.is_input():
            if not placed and not _within(_edges(box), room):
                yield box.element.get("title", "")
        elif isinstance(box, boxes.LineBox | boxes.InlineBox | boxes.TableRowBox):
            yield from _outside(box, room)
        elif isinstance(box, boxes.ParentBox):
            own = _edges(box)
            shared = (*map(max, own[:2], room[:2]), *map(min, own[2:], room[2:]))
            yield from _outside(box, own if placed or box.is_floated() else shared)  # type: ignore[arg-type]
            if box.is_floated() and own[3] > room[3] + SLACK and parent.style["height"] != "auto":
                yield box.element.get("class", box.element_tag)


def _within(inner: Edges, outer: Edges) -> bool:
    starts = all(a >= b - SLACK for a, b in zip(inner[:2], outer[:2], strict=True))
    return starts and all(a <= b + SLACK for a, b in zip(inner[2:], outer[2:], strict=True))
