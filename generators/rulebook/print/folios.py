"""Page numbers for a book's many cross-references, written in once it has been laid out.

CSS's `target-counter` would lay out every page that has one twice more, and double the time.
"""

from typing import Any

from weasyprint.formatting_structure import boxes

BLANK = "00"
"""In the `::after` text of a link within the document, this becomes its target's page."""


def number_references(document: Any) -> None:
    folios: dict[str, int] = {}
    for number, page in enumerate(document.pages, 1):
        for anchor in page.anchors:
            folios.setdefault(f"#{anchor}", number)
    for page in document.pages:
        for box in page._page_box.descendants(placeholders=True):
            is_reference = isinstance(box, boxes.TextBox) and box.element_tag == "a::after"
            if is_reference and box.text.rstrip(")").endswith(f"\N{NO-BREAK SPACE}{BLANK}"):
                folio = str(folios.get(box.element.get("href"), BLANK))
                box.text = box.pango_layout.text = box.text.replace(BLANK, folio)
