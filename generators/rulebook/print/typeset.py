"""HTML to PDF. Import this only after `require_pango`."""

import logging
import mimetypes
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from rulebook.print.fonts import Fonts
from rulebook.print.forms import finish_forms
from rulebook.print.job import PAPERS, TEMPLATES, TemplateFault, Typeset, game_templates
from rulebook.print.overflow import overflows
from rulebook.print.page_numbers import number_references

PICTURE_DPI = 200
_NO_GLYPH = re.compile(r'\.notdef glyph .*"(.)" \((U\+\w+)\)', re.DOTALL)
_ABOUT_THE_MACHINE = re.compile("HarfBuzz|emoji font")


class OwnFiles(URLFetcher):  # type: ignore[misc]
    """Gives our fonts, inline data and the files in one folder, and nothing else."""

    def __init__(self, fonts: Fonts, folder: Path) -> None:
        super().__init__(allowed_protocols=["data"])
        self.fonts, self.folder = fonts, folder

    def fetch(self, url: str, headers: Any = None) -> Any:
        scheme, host, path, *_ = urlsplit(url)
        if scheme == "font" and path in self.fonts.faces:
            return URLFetcherResponse(url, self.fonts.merged(path))
        file = Path(url2pathname(path)).resolve()
        if scheme == "file" and not host and file.is_relative_to(self.folder.resolve()):
            kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
            return URLFetcherResponse(url, file.read_bytes(), {"Content-Type": kind})
        return super().fetch(url, headers)


def typeset(work: Typeset, fonts: Fonts) -> tuple[bytes, list[str]]:
    """The PDF, and warnings that a pack can cause. Raises TemplateFault for any other."""
    # Without HarfBuzz's subsetter, fontTools would stamp each font with the time.
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    font_config, folder = FontConfiguration(), game_templates(work.game_id)
    with _logged() as log:
        for layout, most_pages in work.layouts or [("", 0)]:
            html = HTML(
                string=_on_paper(work, layout, fonts),
                base_url=f"{folder.as_uri()}/",
                url_fetcher=OwnFiles(fonts, folder),
            )
            document = html.render(font_config=font_config, pdf_forms=True, dpi=PICTURE_DPI)
            warnings = overflows(document)
            if not warnings and len(document.pages) <= most_pages:
                break
        number_references(document)
        finisher = partial(finish_forms, fonts=fonts)
        pdf = document.write_pdf(finisher=finisher, pdf_variant="pdf/ua-1", pdf_forms=True)
        messages = dict.fromkeys(record.getMessage() for record in log)
    faults = []
    for message in messages:
        if (glyph := _NO_GLYPH.match(message)) and not _in_templates(glyph[1], folder):
            warnings.append(f"no font has '{glyph[1]}' ({glyph[2]}), so it prints as a box.")
        elif not _ABOUT_THE_MACHINE.search(message):
            faults.append(message)
    if faults:
        raise TemplateFault(*faults)
    return pdf, warnings


def _on_paper(work: Typeset, layout: str, fonts: Fonts) -> str:
    paper = PAPERS[work.paper]
    width, height = sorted((paper.width, paper.height), reverse=work.landscape)
    style = (
        f"<style>{fonts.css} @page {{ size: {width}mm {height}mm }} "
        f":root {{ --page-width: {width}mm; --page-height: {height}mm }}</style>"
    )
    html = work.html.replace("<html", f'<html data-paper="{work.paper}" data-layout="{layout}"', 1)
    return html.replace("</head>", f"{style}</head>", 1)


def _in_templates(character: str, own: Path) -> bool:
    files = (file for folder in (TEMPLATES, own) for file in folder.rglob("*") if file.is_file())
    return any(character.encode() in file.read_bytes() for file in files)


@contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    logger, handler = logging.getLogger("weasyprint"), BufferingHandler(capacity=10**9)
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)
