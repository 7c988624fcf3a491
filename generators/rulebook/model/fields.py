"""Field types. The YAML reader hands over only strings, and these convert them forgivingly."""

import re
from dataclasses import dataclass
from functools import reduce
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    PlainSerializer,
    SerializationInfo,
    StringConstraints,
    ValidationInfo,
    WrapValidator,
)
from pydantic_core import CoreSchema, core_schema

from rulebook.model.base import Joined, scope_of
from rulebook.model.catalogue import Catalogue
from rulebook.model.figures import FIGURE, Marked
from rulebook.model.words import DASHES, slugify

T = TypeVar("T")

LINK = re.compile(r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]+))?\]\]")
"""`[[Flee]]` or `[[move/flee|run away]]`. A loaded Text always holds `[[full id|label]]`."""
_FIGURE = re.compile(r"\{\{ *rules\.([\w.]+) *\}\}")


def link_label(link: re.Match[str]) -> str:
    return link[2] or link[1].rpartition("/")[2]


def plain(text: str) -> str:
    """A Text with each link reduced to its label."""
    return LINK.sub(link_label, text)


KEEP_LINKS = {"links": True}
"""The context in which JSON keeps each `[[full id|label]]`."""


def _published(text: str, info: SerializationInfo) -> str:
    return text if (info.context or {}).get("links") else plain(text)


def whole_number(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    digits = "".join(value.translate(DASHES).split())
    if not re.fullmatch(r"[+-]?[0-9]{1,9}(\.0+)?", digits):
        raise ValueError(f"expected a whole number, such as 2 or -1, but found '{value}'.")
    return int(digits.partition(".")[0])


def _text(text: str, info: ValidationInfo) -> str:
    scope = scope_of(info)
    if scope is None:
        return text

    def figure(match: re.Match[str]) -> str:
        if (figures := scope.figures()) is None:
            return match[0]
        try:
            value = reduce(getattr, match[1].split("."), figures)
        except AttributeError:
            raise ValueError(f"there is no constant 'rules.{match[1]}'.") from None
        if isinstance(value, Marked):
            return f"[[{FIGURE}{value.figure.key}|{value.figure.wording}]]"
        return str(value)

    return _FIGURE.sub(figure, with_ids(text, scope.catalogue))


def with_ids(text: str, catalogue: Catalogue) -> str:
    """A text whose links hold full ids. Raises one ValueError for those that lead nowhere."""
    mistakes: list[str] = []

    def resolved(link: re.Match[str]) -> str:
        try:
            return f"[[{catalogue.id(link[1])}|{link_label(link)}]]"
        except ValueError as error:
            mistakes.append(str(error))
            return ""

    text = LINK.sub(resolved, text)
    if mistakes:
        raise ValueError(" Also, ".join(dict.fromkeys(mistakes)))
    return text


def _item_id(written: str, info: ValidationInfo) -> str:
    scope = scope_of(info)
    return scope.catalogue.id(written) if scope else written


def _as_list(value: Any) -> Any:
    if isinstance(value, Joined):
        raise ValueError("these lines would be one entry. Start each entry with '- '.")
    return [value] if isinstance(value, str | dict) else value


def _no_repeats(written: Any, handler: Any) -> Any:
    read = handler(written)
    if len(read) < len(written):
        raise ValueError("two of these keys name the same thing. Keep one of them.")
    return read


@dataclass(frozen=True)
class Keyword:
    """Names a conversion in the JSON Schema, so that the browser reads a file as Python does."""

    name: str
    value: str | bool = True

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return handler(schema) | ({self.name: self.value} if handler.mode == "validation" else {})


class _Loose(BeforeValidator):
    __get_pydantic_json_schema__ = Keyword("x-loose").__get_pydantic_json_schema__


@dataclass(frozen=True)
class Ref:
    """`Annotated[str, Ref("move")]`: a Move's name or id in the file, and its slug once read."""

    kind: str

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self.resolve, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return Keyword("x-ref", self.kind).__get_pydantic_json_schema__(schema, handler)

    def resolve(self, written: str, info: ValidationInfo) -> str:
        scope = scope_of(info)
        try:
            return scope.catalogue.slug(self.kind, written) if scope else written
        except ValueError:
            if scope and scope.keep_unknown:
                return written
            raise


Loose = _Loose(lambda value: slugify(value) if isinstance(value, str) else value)
"""`Annotated[Literal["two-handed"], Loose]` also takes `Two Handed`."""

NoRepeats = WrapValidator(_no_repeats)
"""For a mapping whose keys can be spelt in several ways, so that no entry replaces another."""

Number = Annotated[int, Field(ge=-9999, le=9999), BeforeValidator(whole_number)]
Count = Annotated[int, Field(ge=0, le=9999), BeforeValidator(whole_number)]

Line = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=2000),
    AfterValidator(lambda text: " ".join(text.split())),
    Keyword("x-line"),
]
"""Plain text on one line."""

Text = Annotated[
    str,
    StringConstraints(strip_whitespace=True, max_length=20_000),
    AfterValidator(_text),
    PlainSerializer(_published, return_type=str, when_used="json"),
    Keyword("x-text"),
]
"""Plain text that may hold `[[links]]`. A line break starts a paragraph. JSON gets no links."""


def _with_commas(value: Any) -> Any:
    parts = [] if value is None else value
    is_words = isinstance(parts, list) and all(isinstance(each, str) for each in parts)
    return ", ".join(parts) if is_words else value


Phrase = Annotated[Text, BeforeValidator(_with_commas), Keyword("x-phrase")]
"""A Text that may also be written as a list, which is joined with commas."""

Details = Annotated[
    dict[Annotated[Line, Field(max_length=80)], Phrase],
    Field(max_length=40),
    NoRepeats,
]
"""Labelled fields of the writer's own, in the order written. No rule reads them."""

ItemId = Annotated[str, AfterValidator(_item_id)]
"""A reference to an item of any kind, and its full id once read."""

Many = Annotated[tuple[T, ...], BeforeValidator(_as_list), Keyword("x-many")]
"""A list, where a single entry may be written without the list."""
