"""The fonts on paper. The bundle step copies them from Fontsource, in two parts a face."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from rulebook.print.cache import PdfCache
from rulebook.render.cache import digest

FOLDER = Path("overrides/assets/built/.print-fonts")
FIELD_FACE = "courier-prime-400-normal"
LAYOUT = ("GDEF", "GPOS", "GSUB")
FALLBACK_PATH = "print/fonts/fallback.bin"
"""On the site. It is a PDF inside, but not a document, so it is not named as one."""
FALLBACK_RANGE = "[ -\u052f\u1d00-\u1fff\u2010-\u2027\u202f-\u205e\u2070-\u2bff\ufb00-\ufb06]"
"""Latin, Greek, Cyrillic and signs. A filler can neither join letters nor write right to left."""


@dataclass(frozen=True)
class Fonts:
    folder: Path
    cache: PdfCache

    @cached_property
    def faces(self) -> list[str]:
        """Each as `<family>-<weight>-<style>`."""
        return sorted(file.name.split(".")[0] for file in self.folder.glob("*.latin.woff2"))

    @property
    def css(self) -> str:
        rules = []
        for face in self.faces:
            *words, weight, style = face.split("-")
            rules.append(
                f'@font-face {{ font-family: "{" ".join(words).title()}"; src: url(font:{face}); '
                f"font-weight: {weight}; font-style: {style} }}"
            )
        return "\n".join(rules)

    def merged(self, face: str) -> bytes:
        """One TrueType file. Given two under one name, WeasyPrint mixes up their glyphs."""
        files = [self.folder / f"{face}.{part}.woff2" for part in ("latin", "latin-ext")]
        return self._kept(files, _whole_face)

    def fallback(self) -> bytes:
        """What `fallback.py` makes."""
        from rulebook.print import fallback

        files = sorted(self.folder.glob("fallback-*.woff2"))
        return self._kept(files, fallback.fallback_pdf, Path(fallback.__file__).read_bytes())

    def _kept(self, files: list[Path], make: Callable[[list[bytes]], bytes], *code: bytes) -> bytes:
        parts = [file.read_bytes() for file in files]
        key = digest(Path(__file__).read_bytes(), *code, *parts)
        if (font := self.cache.read(key)) is None:
            self.cache.write(key, font := make(parts))
        return font


def _whole_face(parts: list[bytes]) -> bytes:
    from fontTools.ttLib import TTFont

    return merge(*(TTFont(io.BytesIO(part), recalcBBoxes=False) for part in parts))


def merge(*parts: Any) -> bytes:
    """One TrueType file from several of fontTools' fonts."""
    from fontTools.merge import Merger, Options
    from fontTools.ttLib import TTFont
    from fontTools.ttLib.tables.DefaultTable import DefaultTable

    files = [io.BytesIO() for _ in parts]
    for font, file in zip(parts, files, strict=True):
        font.flavor = None
        font.save(file)
    first = TTFont(files[0])
    whole = Merger(Options(drop_tables=[*LAYOUT, "STAT", "cvt ", "fpgm", "prep"])).merge(files)
    whole["glyf"].removeHinting()
    # The first part's glyphs keep their numbers, so its kerning and ligatures need no merging,
    # which is slow. The extension's letters do without.
    for tag in LAYOUT:
        if tag in first:
            whole[tag] = DefaultTable(tag)
            whole[tag].data = first.reader[tag]
    # The merger stamps the time, and the same inputs must give the same bytes.
    whole.recalcTimestamp = whole.recalcBBoxes = False
    whole["head"].created = whole["head"].modified = first["head"].created
    whole.save(file := io.BytesIO())
    return file.getvalue()
