"""Weapons, their effects, and what stops them."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field

from rulebook.games.achtung_cthulhu.model.parts import Detailed, Dice, RangeRef, listed_or
from rulebook.model.base import Location, Model
from rulebook.model.fields import Count, Keyword, Ref
from rulebook.model.item import Item

if TYPE_CHECKING:
    from rulebook.games.achtung_cthulhu.model import AchtungCthulhu

_RATED = re.compile(r"([^0-9]{0,80}?[^\W\d])(?:-|[ :=(]*)([+-]?[0-9][0-9.]*)\)?")


class Effect(Item):
    kind = "effect"
    label = "Weapon effect"

    rated: bool = False
    """Whether its name takes a number, as in Piercing 2."""


class Quality(Item):
    """Something about a weapon that the table applies by hand, as its text says."""

    kind = "quality"
    label = "Weapon quality"


class WeaponEffect(Model):
    """An effect on a weapon or spell, written like `Vicious`, `Piercing 1` or `piercing:1`."""

    effect: Annotated[str, Ref("effect")]
    rating: Annotated[Count, Field(ge=1)] = 1
    """The X of an effect that takes a number."""

    keywords = {
        "x-shorthand": r"^[ (]*(?<effect>[^0-9]*?)[ :=(]*(?<rating>[0-9]+)?[ )]*$",
        "x-pair": ["effect", "rating"],
    }

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, str):
            rated = _RATED.fullmatch(data.strip())
            return {"effect": rated[1], "rating": rated[2]} if rated else {"effect": data}
        if isinstance(data, dict) and len(data) == 1:
            # YAML reads `piercing: 1` as a key with a value.
            ((name, rating),) = data.items()
            if str(rating).isdigit():
                return {"effect": name, "rating": rating}
        return data


def _split(value: Any) -> Any:
    if isinstance(value, str):
        return [part for part in re.split("[,;]", value) if part.strip()]
    return [value] if isinstance(value, dict) else value


_WITH_COMMAS = BeforeValidator(_split), Keyword("x-many"), Keyword("x-split", "[,;]")
WeaponEffects = Annotated[tuple[WeaponEffect, ...], *_WITH_COMMAS]
"""A list, or one line with commas."""
Qualities = Annotated[tuple[Annotated[str, Ref("quality")], ...], *_WITH_COMMAS]


def stray_ratings(
    effects: tuple[WeaponEffect, ...], game: "AchtungCthulhu", *place: str | int
) -> Iterator[tuple[Location, str]]:
    for number, each in enumerate(effects):
        effect = game.effects.get(each.effect)
        if effect and not effect.rated and each.rating > 1:
            yield (*place, number), f"{effect.name} takes no number. Remove the {each.rating}."


class WeaponStats(Detailed):
    type: Annotated[str, Ref("attack")] = "melee"
    """`melee`, `ranged` or `mental`. Left out, a weapon with a range is ranged."""
    stress: Dice
    """Its Challenge Dice."""
    range: RangeRef | None = None
    """Its ideal band: `close`, `medium`, `long` or `extreme`."""
    effects: WeaponEffects = ()
    salvo: WeaponEffects = ()
    """The effect that spending Ammo adds. With several, the attacker picks one."""
    ammo: Count = 0
    """The Ammo that every attack uses, as for a grenade. A Salvo costs more."""
    hands: Annotated[Count, Field(le=2)] = 1
    focus: Annotated[str, Field(max_length=80)] = ""
    """The focus that applies to its attacks, such as `Rifles`."""
    qualities: Qualities = ()
    """Each is the name of one under `qualities`."""

    spellings = {"cd": "stress", "dice": "stress", "damage": "stress", "band": "range"}
    keywords = {"x-implies": {"range": {"type": "ranged"}}}

    def model_post_init(self, context: Any) -> None:
        if self.range and "type" not in self.model_fields_set:
            self.__dict__["type"] = "ranged"

    def mistakes(self, game: "AchtungCthulhu", *place: str | int) -> Iterator[tuple[Location, str]]:
        if self.type == "ranged" and self.range is None:
            yield (*place, "type"), f"give a ranged weapon a 'range': {', '.join(game.ranges)}."
        yield from stray_ratings(self.effects, game, *place, "effects")
        yield from stray_ratings(self.salvo, game, *place, "salvo")


class Weapon(WeaponStats, Item):
    kind = "weapon"
    label = "Weapon"

    def problems(self, game: "AchtungCthulhu") -> Iterator[tuple[Location, str]]:
        return self.mistakes(game)


class ArmourStats(Detailed):
    resistance: Count


class Armour(ArmourStats, Item):
    kind = "armour"
    label = "Armour"


class Cover(ArmourStats, Item):
    kind = "cover"
    label = "Cover"


class Gear(Item):
    """Kit that is neither a weapon nor armour. An agent's `gear` may name it."""

    kind = "gear"
    label = "Gear"


AnyWeapon = Annotated[str | WeaponStats, listed_or(WeaponStats, "weapon")]
AnyArmour = Annotated[str | ArmourStats, listed_or(ArmourStats, "armour")]
