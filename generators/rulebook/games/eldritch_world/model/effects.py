"""What a result does, in figures that a tool can apply."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from rulebook.model.base import Model
from rulebook.model.fields import Count, Loose, Many, Number, Ref, Text
from rulebook.model.words import key_name, slugify


def _figures(data: Any) -> Iterator[tuple[str, str]]:
    for each in data if isinstance(data, list) else [data]:
        if isinstance(each, dict):
            yield from ((key_name(k), str(v)) for k, v in each.items() if isinstance(v, str | int))
            yield from _figures(list(each.values()))
        elif isinstance(each, list):
            yield from _figures(each)


class Quoting(Model):
    """Its name and text may quote a figure beside them, as `{heal}`, so that it is written once."""

    @model_validator(mode="before")
    @classmethod
    def _quote_figures(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data

        def figure(match: re.Match[str]) -> str:
            found = (value for key, value in _figures(data) if key == match[1])
            return next((value for value in found if len(value) < 6), match[0])

        return {
            key: re.sub(r"\{([a-z_]+)\}", figure, value, count=20)
            if key_name(key) in ("name", "text") and isinstance(value, str)
            else value
            for key, value in data.items()
        }


def _number_or(word: str) -> BeforeValidator:
    def read(value: Any) -> Any:
        text = str(value).strip().casefold()
        if text != word and not re.fullmatch(r"\+?[0-9]{1,4}", text):
            raise ValueError(f"expected '{word}' or a whole number, but found '{text[:60]}'.")
        return word if text == word else int(text)

    return BeforeValidator(read)


class Effects(Model):
    """All optional. The patient is the ally whom a Move treats, or else whoever made the Move."""

    spellings = {"health": "take", "sanity": "lose_sanity"}

    deal: Annotated[int | Literal["weapon"], _number_or("weapon")] = 0
    """Damage to the enemy. `weapon` is the Skill rolled plus the weapon's damage."""
    extra_damage: Number = 0
    """Added to the damage dealt."""
    take: Annotated[int | Literal["threat"], _number_or("threat")] = 0
    """Health lost. `threat` is the enemy's Threat, or the default damage with no enemy."""
    lose_sanity: Annotated[int | Literal["terror"], _number_or("terror")] = 0
    """Sanity lost. `terror` is the enemy's Terror, or the default loss with no enemy."""
    ignore_damage: bool = False
    """Cancels the damage of one attack."""
    heal: Count = 0
    """Health that the patient regains now."""
    heal_later: Count = 0
    """Health that the patient regains when the next Scene opens."""
    restore_sanity: Count = 0
    """Sanity that the patient regains."""
    hurt: Count = 0
    """Damage to the patient."""
    infect: bool = False
    """The patient's wound becomes infected."""
    cure: bool = False
    """The patient's infection ends."""
    helps: Count = 0
    """Added to an ally's next roll. At a live table, their sheet is told."""
    lets_reroll: Annotated[str, Ref("move")] | None = None
    """A Move that an ally may re-roll. At a live table, their sheet is told."""
    saves: Annotated[Literal["health", "sanity"], Loose] | None = None
    """An ally who falls to 0 of this stops at 1. At a live table, their sheet is told."""
    ammo: Count = 0
    """Ammo spent."""
    supplies: Count = 0
    """Uses of medical supplies spent."""
    dread: Number = 0
    """Dread that the Keeper gains, or loses if it is negative."""
    leads_to: Annotated[str, Ref("move")] | None = None
    """A Move that must be made next."""


class Outcome(Effects, Quoting):
    text: Annotated[Text, Field(min_length=1)]
    """What happens. `{heal}` quotes the figure of that name."""


def _as_text(data: Any) -> Any:
    return {"text": data} if isinstance(data, str) else data


class Pick(Outcome):
    """One option on a list. Plain text will do."""

    id: Annotated[str, Loose] = ""
    """Needed only if another Move takes this option away."""
    ruling: Annotated[str, Ref("ruling")] | None = None
    """The ruling that adds this option to the printed ones."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        return _as_text(data)


class Band(Outcome):
    """What one band of a roll means. Plain text will do."""

    spellings = {**Effects.spellings, "choose": "pick", "options": "picks"}

    pick: Count = 0
    """How many different options to take. It is 1 if the band lists options and gives no number."""
    picks: Many[Pick] = ()
    """The options. Leave them out to use the Move's own list."""
    chooser: Annotated[Literal["actor", "keeper"], Loose] = "actor"

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, list):
            raise ValueError("give this band a 'text:', and put its options under 'picks:'.")
        if isinstance(data, dict):
            keys = {slugify(key) for key in data}
            if keys & {"picks", "options"} and not keys & {"pick", "choose"}:
                return {**data, "pick": 1}
        return _as_text(data)
