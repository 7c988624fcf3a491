"""Writing into a record, which stays editable. `browser/pdf/fill.ts` mirrors this."""

import io
import json
import unicodedata
from collections.abc import Mapping
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject, TextStringObject

from rulebook.print.assemble import append, retitle, to_bytes
from rulebook.print.job import Fill
from rulebook.print.layout import INSET, Form, Written, lay_out

CAPITAL_HEIGHT = 0.58
"""Of the field font, as a share of its size."""


def fill(work: Fill, record: bytes, continuation: bytes) -> tuple[bytes, list[str]]:
    """The filled PDF, and any warning. Raises TooLong."""
    forms = form_of(record), form_of(continuation)
    pages = lay_out(work.entries, *forms)
    writer = PdfWriter(clone_from=io.BytesIO(record))
    missing: dict[str, None] = {}
    for number, page in enumerate(pages):
        suffix = f"-{number}" if number else ""
        if number:
            append(writer, continuation, suffix)
        acro_form: Any = writer.root_object["/AcroForm"]
        widgets = {field["/T"]: field.get_object() for field in acro_form["/Fields"]}
        form = forms[bool(number)]
        for name, written in page.items():
            widget = widgets[name + suffix]
            if name in form["ticks"]:
                widget[NameObject("/V")] = widget[NameObject("/AS")] = NameObject(
                    f"/{written.value}"
                )
                continue
            widget[NameObject("/V")] = TextStringObject(written.value)
            widget[NameObject("/DA")] = TextStringObject(f"{form['font']} {written.size} Tf 0 g")
            look: DecodedStreamObject = widget["/AP"]["/N"]
            look[NameObject("/Resources")] = acro_form.raw_get("/DR")
            look.set_data(_drawing(written, form["spaces"][name], form).encode())
            missing |= dict.fromkeys(c for c in written.value if c not in (*"\n", *form["glyphs"]))
    retitle(writer, work.title)
    return to_bytes(writer), [_no_glyph(list(missing))] if missing else []


def form_of(pdf: bytes) -> Form:
    stream: Any = PdfReader(io.BytesIO(pdf)).root_object["/Dread_Form"]
    form: Form = json.loads(stream.get_data())
    return form


def _drawing(written: Written, space: Form, form: Form) -> str:
    size, pitch = written.size, space["height"] / written.rows
    drawn = []
    for row, line in enumerate(written.lines):
        text, letter = line.rstrip(" \n"), size * form["advance"]
        runs_on = row > 0 and not written.lines[row - 1].endswith("\n")
        x = (space["width"] - len(text) * letter) / 2 if space["centred"] else INSET
        lift = pitch / 5 if space["ruled"] else (pitch - size * CAPITAL_HEIGHT) / 2
        y = space["height"] - (row + 1) * pitch + lift
        codes = "".join(f"{_glyph(character, form['glyphs']):04x}" for character in text)
        drawn.append(f"1 0 0 1 {x + runs_on * letter:.3f} {y:.3f} Tm <{codes}> Tj")
    return f"/Tx BMC q BT {form['font']} {size} Tf 0 g {' '.join(drawn)} ET Q EMC"


def _glyph(character: str, glyphs: Mapping[str, int]) -> int:
    bare = unicodedata.normalize("NFD", character)[0]
    return glyphs.get(character) or glyphs.get(bare) or glyphs["?"]


def _no_glyph(characters: list[str]) -> str:
    return (
        f"The record's font lacks {' '.join(characters[:20])}. The fields keep your text, but "
        "those characters print as a plain letter or a question mark."
    )
