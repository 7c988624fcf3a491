"""Reading a pack's pictures. Each is drawn afresh, so only its pixels are published."""

import base64
import binascii
import os
import warnings
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from rulebook.load.links import real
from rulebook.model.picture import DATA, Picture
from rulebook.model.words import composed, hint

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
MAX_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
LONGEST_SIDE = 1200
_TOO_LARGE = f"is over the limit of {MAX_BYTES:,} bytes and {MAX_PIXELS:,} pixels. Shrink it."


@dataclass(frozen=True)
class Pictures:
    """Reads the pictures that one file names. Raises ValueError with the cause."""

    root: Path
    """The pack's folder, outside which nothing is read."""
    file: Path

    def __call__(self, written: str) -> Picture:
        if written.startswith("data:"):
            return _from_data(written)
        try:
            file = self._find(written)
            facts = file.stat()
            return _from_file(file, facts.st_size, facts.st_mtime_ns)
        except OSError as error:
            raise ValueError(f"'{written[:200]}' cannot be read: {error.strerror}.") from None
        except ValueError as error:
            raise ValueError(f"'{written[:200]}' {error}") from None

    def _find(self, written: str) -> Path:
        """Case and the kind of slash are forgiven, as they are where many packs are written."""
        root, path = real(self.root), PureWindowsPath(written.strip().replace("\0", ""))
        places = [_spelt(real(folder), path.parts, root) for folder in (self.file.parent, root)]
        inside = [place for place in places if place and not path.anchor and ":" not in written]
        if file := next(filter(os.path.isfile, inside), None):
            return file
        if len(inside) < len(places):
            raise ValueError("is outside the pack. Put a copy in its folder.")
        near = (each.relative_to(root).as_posix() for each in root.rglob("*"))
        advice = hint(written, sorted(name for name in near if name.lower().endswith(SUFFIXES)))
        raise ValueError(f"is not in this pack. {advice}".strip())


def _spelt(place: Path, parts: tuple[str, ...], root: Path) -> Path | None:
    """The real path as the disk spells it, or None once it leaves the root."""
    for part in parts:
        if not os.path.lexists(place / part) and place.is_dir():
            names = {composed(each.name).casefold(): each.name for each in sorted(place.iterdir())}
            part = names.get(part.casefold(), part)
        if not (place := real(place / part)).is_relative_to(root):
            return None
    return place


@lru_cache(maxsize=1000)
def _from_file(file: Path, size: int, _changed: int) -> Picture:
    if size > MAX_BYTES:
        raise ValueError(_TOO_LARGE)
    return _drawn(_opened(file.read_bytes()))


@lru_cache(maxsize=1000)
def _from_data(address: str) -> Picture:
    try:
        content = base64.b64decode(address.partition(";base64,")[2], validate=True)
        image = _opened(content)
    except binascii.Error:
        raise ValueError("this picture's data is damaged.") from None
    except ValueError as error:
        raise ValueError(f"this picture {error}") from None
    # A plain WebP holds one chunk, of pixels. Drawing it again would blur it at every export.
    chunk, length = content[12:16], int.from_bytes(content[16:20], "little")
    bare = chunk in (b"VP8 ", b"VP8L") and len(content) - length in (20, 21)
    if bare and address.startswith(DATA) and max(image.size) <= LONGEST_SIDE:
        return Picture.of(content, *image.size)
    return _drawn(image)


def _opened(content: bytes) -> "Image":
    from PIL import Image, ImageFile, ImageOps  # slow, and most commands meet no picture

    # Importing WeasyPrint turns this on for the whole process.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP"))
            if len(content) <= MAX_BYTES and image.width * image.height <= MAX_PIXELS:
                image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
                return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        pass
    except (OSError, SyntaxError, ValueError):
        raise ValueError("is damaged, or is not a PNG, JPEG or WebP picture.") from None
    raise ValueError(_TOO_LARGE)


def _drawn(image: "Image") -> Picture:
    if image.mode.startswith("I"):
        # Sixteen-bit greys would otherwise be clipped to white.
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    image.info.clear()
    # Only a lossless WebP keeps clear pixels in its one chunk.
    image.save(webp := BytesIO(), "WEBP", lossless=clear, quality=80, method=2)
    return Picture.of(webp.getvalue(), *image.size)
