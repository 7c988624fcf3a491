"""Checking that a document says all that an item does."""

import re

from rulebook.model.fields import plain
from tests.print import reading


def pages(pdf):
    """Each page's squeezed text, without its page references."""
    text = reading.poppler("pdftotext", pdf, "-raw", "-", "-").decode()
    return [re.sub(r"\(p\.\d+\)", "", reading.squeezed(page)) for page in text.split("\f")[:-1]]


def phrases(item):
    found = [item.name, item.text, getattr(item, "trigger", "")]
    for name, band in getattr(item, "bands", {}).items():
        found += [band.text, *(pick.text for pick in item.options(name))]
    found += [special.text for special in getattr(item, "specials", ())]
    found += [spend.text for spend in getattr(item, "spends", ())]
    return [reading.squeezed(plain(phrase)) for phrase in found]


def not_whole(items, texts):
    """The names of the items that no one page shows in full."""
    return [
        item.name
        for item in items
        if not any(all(phrase in text for phrase in phrases(item)) for text in texts)
    ]


def missing_rows(game, texts):
    """The rows that no one page shows in full, beside their roll."""
    return [
        row.name
        for table in game.tables.values()
        for label, row in zip(table.labels, table.rows, strict=True)
        if not any(
            reading.squeezed(label + row.name + stop + row.text) in text
            for stop in ("", ".")
            for text in texts
        )
    ]
