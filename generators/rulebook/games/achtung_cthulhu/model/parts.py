"""Field types that several of this game's models share."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, WrapValidator

from rulebook.model.base import Model, scope_of
from rulebook.model.fields import Count, Details, Keyword, Line, Loose, NoRepeats, Number, Ref, Text
from rulebook.model.words import hint

T = TypeVar("T")

AttributeRef = Annotated[str, Ref("attribute")]
SkillRef = Annotated[str, Ref("skill")]
RangeRef = Annotated[str, Ref("range")]
StressType = Annotated[Literal["physical", "mental"], Loose]

MAX_DICE = 30
Dice = Annotated[
    Count,
    Field(le=MAX_DICE),
    BeforeValidator(
        lambda value: re.sub(r"(?i)\s*cd$", "", value) if isinstance(value, str) else value
    ),
    Keyword("x-unit", "CD"),
]
"""A number of Challenge Dice, written as `4` or `4 CD`."""

ByAttribute = Annotated[dict[AttributeRef, Count], NoRepeats]
BySkill = Annotated[dict[SkillRef, T], NoRepeats]


def _rating(written: str, info: ValidationInfo) -> str:
    if (scope := scope_of(info)) is None:
        return written
    kinds = ("attribute", "skill")
    for kind in kinds:
        if slug := scope.catalogue.known(kind, written):
            return slug
    advice = hint(written, (slug for kind in kinds for slug in scope.catalogue.kinds[kind]))
    raise ValueError(f"there is no attribute or skill '{written}'. {advice}")


Ratings = Annotated[dict[Annotated[str, AfterValidator(_rating)], Number], NoRepeats]
"""Attributes and skills together, each with a number."""


class Named(Model):
    """Something written out in place, rather than taken from the book."""

    name: Line
    text: Text = ""


class Detailed(Named):
    """What an item and its written-out form both have."""

    details: Details = Field(default_factory=dict)
    """Fields of your own, such as `{Size: Major}`."""


def listed_or(model: type[Model], kind: str) -> WrapValidator:
    """For `str | model`: text names an item of this kind, and keys write one out in full.

    Choosing the branch here keeps a mistake from being reported once for each.
    """

    def read(value: Any, _: Any, info: ValidationInfo) -> Any:
        if isinstance(value, str):
            return Ref(kind).resolve(value, info)
        return model.model_validate(value, context=info.context)

    class Listed(WrapValidator):
        __get_pydantic_json_schema__ = Keyword("x-ref", kind).__get_pydantic_json_schema__

    return Listed(read)


def written_out(entries: tuple[str | T, ...], listed: Mapping[str, T]) -> list[T]:
    """The statistics of each entry. A reference into a pack that is not loaded is left out."""
    return [
        listed[entry] if isinstance(entry, str) else entry
        for entry in entries
        if not isinstance(entry, str) or entry in listed
    ]


class SkillTest(Model):
    """What to roll. It may be written as `Will + Resilience`."""

    attribute: AttributeRef
    skill: SkillRef

    keywords = {"x-shorthand": r"^\s*(?<attribute>[^+]*?)\s*\+\s*(?<skill>.*)"}

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        attribute, plus, skill = data.partition("+")
        if not plus:
            raise ValueError(f"write '{data}' as attribute + skill, such as Will + Resilience.")
        return {"attribute": attribute.strip(), "skill": skill.strip()}
