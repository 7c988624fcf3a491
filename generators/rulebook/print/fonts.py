"""The fonts on paper. The bundle step copies them from Fontsource, in two parts a face."""

import io
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulebook.print.cache import Cache, digest

FOLDER = Path("overrides/assets/built/.print-fonts")
FIELD_FACE = "courier-prime-400-normal"


@dataclass(frozen=True)
class Fonts:
    folder: Path
    cache: Cache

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
        parts = [(self.folder / f"{face}.{p}.woff2").read_bytes() for p in ("latin", "latin-ext")]
        key = digest(Path(__file__).read_bytes(), *parts)
        if (font := self.cache.read(key)) is None:
            self.cache.write(key, font := _merge(parts))
        return font


def _merge(parts: list[bytes]) -> bytes:
    from fontTools import merge, subset, ttLib

    options = subset.Options(layout_features=["*"], notdef_outline=True, hinting=False)
    options.drop_tables += ["STAT"]
    files, seen = [], set[int]()
    for part in parts:
        font = ttLib.TTFont(io.BytesIO(part))
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=set(font.getBestCmap()) - seen)
        subsetter.subset(font)
        seen |= set(font.getBestCmap())
        font.flavor = None
        font.save(file := io.BytesIO())
        files.append(file)
    whole = merge.Merger().merge(files)
    # The merger stamps the time, and the same inputs must give the same bytes.
    whole.recalcTimestamp = False
    whole["head"].created = whole["head"].modified = font["head"].created
    whole.save(file := io.BytesIO())
    return file.getvalue()
