"""Moves: the Investigators', the monsters' and the Keeper's."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, field_validator

from rulebook.games.eldritch_world.model.constants import Skill
from rulebook.games.eldritch_world.model.effects import Band, Effects, Pick, Quoting
from rulebook.model.base import Location, Model
from rulebook.model.dice import tidy_range
from rulebook.model.fields import Count, Loose, Many, NoRepeats, Number, Ref, Text
from rulebook.model.item import Item
from rulebook.model.words import key_name, slugify

BandName = Literal["10+", "7-9", "6-"]
BANDS: tuple[BandName, ...] = get_args(BandName)
STRONG, MIXED, MISS = BANDS
MoveRef = Annotated[str, Ref("move")]


def _band_name(written: str) -> str:
    """`On a 7 to 9` gives `7-9`."""
    name = tidy_range(written).removeprefix("ona")
    return {"miss": MISS, "2-6": MISS, "10-12": STRONG}.get(name, name)


BandKey = Annotated[BandName, BeforeValidator(_band_name)]


KEEPER_ACTS = Band.model_construct(text="The Keeper acts.")


class Limit(Model):
    """How often a Move may be used. `once per Conflict` will do."""

    uses: Annotated[Count, Field(ge=1)] = 1
    per: Annotated[Literal["scene", "conflict", "act", "chapter"], Loose]

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        words = r"(?:(once|twice|[0-9]+)-(?:times-|uses-)?)?(?:(?:per|an?|each)-)?(\w+)"
        if match := re.fullmatch(words, slugify(data)):
            uses = match[1] or "once"
            return {"uses": {"once": 1, "twice": 2}.get(uses, uses), "per": match[2]}
        raise ValueError(f"write the limit like 'once per Conflict', not '{data}'.")


class Modifier(Model):
    """How having one Move changes others."""

    spellings = {"move": "moves"}

    moves: Annotated[Many[MoveRef], Field(min_length=1)]
    """The Moves that it changes."""
    when: Text = ""
    """The circumstance that it needs, such as 'in a library'. Without one it always applies."""
    bonus: Number = 0
    """Added to the roll."""
    skill: Skill | None = None
    """Rolled in place of the usual Skill."""
    extra_damage: Number = 0
    unarmed_damage: Count | None = None
    """The weapon damage of bare hands."""
    extra_healing: Count = 0
    healing_skill: Skill | None = None
    """Added to Health healed, now or later, unless it is negative."""
    never_hurts: bool = False
    """The patient takes no damage."""
    extra_picks: Count = 0
    """More options from the Move's own list, on any band that gives some."""
    drops_pick: Annotated[str, Loose] = ""
    """The id of an option that can no longer be taken."""


class AnyMove(Item, Quoting):
    rulings: Many[Annotated[str, Ref("ruling")]] = ()
    """The rulings that bear on it, which its card links to."""


class Move(AnyMove):
    kind = "move"
    label = "Move"
    spellings = {
        "skill": "roll",
        "cost": "on_use",
        "professions": "profession",
        "needs": "requires",
    }

    type: Annotated[Literal["general", "special", "basic", "advanced", "monster"], Loose] = (
        "general"
    )
    """Left out, it is `basic` with `profession`, `monster` with `monster`, or else `general`."""
    profession: Many[Annotated[str, Ref("profession")]] = ()
    """The Professions to add it to. A Profession may list the Move instead."""
    monster: Many[Annotated[str, Ref("monster")]] = ()
    """The monsters to add it to. A monster may list the Move instead."""
    after: Many[MoveRef] = ()
    """A monster's Move may replace a 6- on only these Moves. Left out, it may replace any."""
    trigger: Text = ""
    """What sets it off in the story, as a sentence: 'When you run from a foe.'"""
    roll: Skill | None = None
    """The Skill to roll. A rolled Move needs its `10+` and its `7-9`."""
    any_skill: bool = False
    """It may be rolled with whichever Skill fits the story. `roll` is the usual one."""
    bands: Annotated[dict[BandKey, Band], NoRepeats] = Field(default_factory=dict)
    """What `10+`, `7-9` and `6-` mean. With no `6-`, the Keeper acts."""
    picks: Many[Pick] = ()
    """Options that several bands share. Each band's `pick` says how many to take."""
    weapon: Annotated[Literal["melee", "ranged"], Loose] | None = None
    """The kind of weapon that it is made with."""
    treats: Annotated[Literal["self", "ally", "anyone"], Loose] = "self"
    """Who the patient is."""
    on_use: Effects = Effects.model_construct()
    """What it costs or does every time, whatever the dice say."""
    limit: Limit | None = None
    requires: Many[MoveRef] = ()
    """Moves that an Investigator must have first."""
    rerolls: Many[MoveRef] = ()
    """Using this Move re-rolls one of these."""
    modifies: Many[Modifier] = ()
    """How having it changes other Moves."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        """Bands may stand beside the other keys, and the type follows from the owner."""
        if not isinstance(data, dict):
            return data
        keys = {key_name(key).removesuffix("s") for key, value in data.items() if value}
        bands = {key: value for key, value in data.items() if _band_name(key) in BANDS}
        if bands and "band" not in keys:
            data = {key: data[key] for key in data if key not in bands} | {"bands": bands}
        if "type" not in keys and keys & {"monster", "profession"}:
            data = data | {"type": "monster" if "monster" in keys else "basic"}
        return data

    @field_validator("bands")
    @classmethod
    def _with_a_miss(cls, bands: dict[BandName, Band]) -> dict[BandName, Band]:
        return bands | {MISS: KEEPER_ACTS} if bands and MISS not in bands else bands

    def options(self, band: BandName) -> tuple[Pick, ...]:
        """The list that a band picks from."""
        result = self.bands[band]
        return result.picks or (self.picks if result.pick else ())

    def band_problems(self) -> Iterator[tuple[Location, str]]:
        """The mistakes that would stop it being rolled."""
        missing = [band for band in (STRONG, MIXED) if band not in self.bands]
        if self.roll and missing:
            yield ("roll",), f"a rolled Move needs a 10+ and a 7-9. Add {' and '.join(missing)}."
        if self.bands and not self.roll:
            yield (), "a Move with bands needs a Skill to roll, such as 'roll: Wits'."
        elif self.any_skill and not self.roll:
            yield ("any_skill",), "name the usual Skill as well, such as 'roll: Wits'."
        for name, band in self.bands.items():
            if band.pick > (count := len(self.options(name))):
                message = f"{name} picks {band.pick}, but there are {count} under 'picks'."
                yield ("bands", name, "pick"), message

    def problems(self, game: Any) -> Iterator[tuple[Location, str]]:
        yield from self.band_problems()
        shared = any(band.pick and not band.picks for band in self.bands.values())
        if self.roll and self.picks and not shared:
            yield ("picks",), "no band uses these. Give a band a number, such as 'pick: 1'."
        if self.slug in self.requires:
            yield ("requires",), "a Move cannot require itself."
        for position, modifier in enumerate(self.modifies):
            changed = [game.moves[slug] for slug in modifier.moves if slug in game.moves]
            ids = {
                pick.id for move in changed for band in move.bands for pick in move.options(band)
            }
            if changed and modifier.drops_pick not in {"", *ids}:
                message = f"those Moves have no option with the id '{modifier.drops_pick}'."
                yield ("modifies", position, "drops_pick"), message


class KeeperMove(AnyMove):
    kind = "keeper-move"
    label = "Keeper Move"

    when: Annotated[Literal["miss", "spend"], Loose] = "miss"
    """In place of a 6- result, or by spending Dread."""
    buys: Annotated[Literal["penalty", "conflict", "escalate"], Loose] | None = None
    """Which of the game's own prices applies to a spend."""
    cost: Count = 0
    """A fixed price in Dread, for any other spend."""
    effect: Effects = Effects.model_construct()
    """What it does to the Investigator who rolled. Ammo is lost only if the Move used some."""
