"""A picture, held as data so that a pack needs no file beside it once it is read."""

import base64
import hashlib
from typing import Annotated, Any, Self

from pydantic import Field, SerializationInfo, ValidationInfo, field_serializer, model_validator

from rulebook.model.base import Model, scope_of
from rulebook.model.fields import Count

DATA = "data:image/webp;base64,"
AS_FILES = {"pictures": True}
"""The context in which JSON gives a picture's address on the site, in place of its data."""


class Picture(Model):
    """A PNG, JPEG or WebP file in the pack. It may be written as just the file's name."""

    src: Annotated[str, Field(min_length=1)]
    """The file, from the folder of the file that names it, or from the top of the pack."""
    alt: Annotated[str, Field(max_length=500)] = ""
    """What it shows, for anyone who cannot see it. Left out, the item's name."""
    width: Count = 0
    """In pixels. It is measured when the picture is read, as is `height`."""
    height: Count = 0

    spellings = {"file": "src", "path": "src", "text": "alt", "alt_text": "alt"}

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"src": data} if isinstance(data, str) else data

    @classmethod
    def of(cls, webp: bytes, width: int, height: int) -> Self:
        src = DATA + base64.b64encode(webp).decode()
        return cls.model_construct(src=src, width=width, height=height)

    @model_validator(mode="after")
    def _read(self, info: ValidationInfo) -> Self:
        if (scope := scope_of(info)) and scope.pictures:
            self.__dict__.update(dict(scope.pictures(self.src)), alt=" ".join(self.alt.split()))
        return self

    @field_serializer("src", when_used="json")
    def _published(self, src: str, info: SerializationInfo) -> str:
        return self.address if (info.context or {}).get("pictures") else src

    @property
    def content(self) -> bytes:
        return base64.b64decode(self.src.removeprefix(DATA))

    @property
    def style(self) -> str:
        """Lets a page keep its place before it has loaded."""
        return f"--shape: {self.width / (self.height or 1):.3f}"

    @property
    def address(self) -> str:
        """From the site's root. It is named by its content, so it gives no secret away."""
        return f"pictures/{hashlib.sha256(self.src.encode()).hexdigest()[:16]}.webp"
