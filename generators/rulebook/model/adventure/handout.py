"""Handouts: papers that the players hold, typeset from text."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from rulebook.model.adventure.parts import Part
from rulebook.model.fields import Loose, Many, Text

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000)]
"""The fiction's own words, which hold no links."""


class Handout(Part):
    """Players see all of it but its `notes`."""

    kind: Annotated[Literal["letter", "telegram", "cutting", "order", "ledger"], Loose]
    heading: Words = ""
    """A letterhead, telegraph office, newspaper, headquarters or ledger's title."""
    date: Words = ""
    to: Words = ""
    """A letter's greeting, or whom a telegram or an order is for."""
    headline: Words = ""
    """A cutting's headline, or an order's subject."""
    text: Words = ""
    """A line break starts a paragraph."""
    columns: Many[Words] = ()
    """A ledger's headings."""
    rows: tuple[tuple[Words, ...], ...] = ()
    """A ledger's lines, each with an entry for every column."""
    signed: Words = ""
    stamp: Words = ""
    scrawl: Words = ""
    """Added later, in another hand."""
    notes: Text = ""
    """For the GM alone."""
