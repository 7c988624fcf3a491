"""An Investigator's record: their file, with every starting value filled in."""

from dataclasses import dataclass

from rulebook.games.eldritch_world.model import EldritchWorld
from rulebook.games.eldritch_world.model.investigator import Carried, Investigator
from rulebook.games.eldritch_world.model.profession import Gear
from rulebook.games.eldritch_world.rules import harm
from rulebook.model.words import slugify


@dataclass(frozen=True)
class Armed:
    weapon: str
    """A slug, or the name as written if its pack is missing."""
    name: str
    damage: int | None
    """None if its pack is missing and the file gives none."""
    ammo: int
    capacity: int
    spares: int


@dataclass(frozen=True)
class Record:
    skills: dict[str, int]
    health: int
    max_health: int
    sanity: int
    max_sanity: int
    weapons: tuple[Armed, ...]
    gear: tuple[str, ...]
    """Everything carried that is not among the weapons."""
    supplies: int


def starting_gear(game: EldritchWorld, who: Investigator) -> list[Gear]:
    """The Profession's fixed gear and the chosen piece, less whatever has been lost."""
    profession = game.professions.get(who.profession or "")
    gear = list(profession.gear) if profession else []
    if who.gear_choice:
        offered = profession.gear_choices if profession else ()
        wanted = slugify(who.gear_choice)
        # "First aid kit" will do for "First aid kit (2 uses)".
        chosen = (p for p in offered if wanted in map(slugify, (p.name, p.name.partition("(")[0])))
        gear.append(next(chosen, Gear.model_construct(name=who.gear_choice)))
    lost = {slugify(name) for name in who.lost_gear}
    return [piece for piece in gear if not lost & {slugify(piece.name), piece.weapon}]


def fill_in(game: EldritchWorld, who: Investigator) -> Record:
    """A Skill that is not placed counts as 0. Health and Sanity never pass their maximums."""
    skills = {name: value or 0 for name, value in who.skills}
    health, sanity = (harm.maximum(each, skills) for each in (game.rules.health, game.rules.sanity))
    gear = starting_gear(game, who)
    return Record(
        skills=skills,
        health=health if who.health is None else min(who.health, health),
        max_health=health,
        sanity=sanity if who.sanity is None else min(who.sanity, sanity),
        max_sanity=sanity,
        weapons=_weapons(game, who, gear),
        gear=(*(piece.name for piece in gear if not piece.weapon), *who.gear),
        supplies=sum(piece.supplies for piece in gear) if who.supplies is None else who.supplies,
    )


def lacks_supplies(game: EldritchWorld, who: Investigator) -> list[str]:
    """The names of known Moves that need more supplies than the Investigator has."""
    supplies = fill_in(game, who).supplies
    known = (game.moves[slug] for slug in game.moves_known(who) if slug in game.moves)
    return [move.name for move in known if move.on_use.supplies > supplies]


def _weapons(game: EldritchWorld, who: Investigator, gear: list[Gear]) -> tuple[Armed, ...]:
    """A listed weapon gives the state of a starting one of its kind, or else is one more."""
    listed, pairs = list(who.weapons), list[tuple[Carried, Gear | None]]()
    for piece in gear:
        if piece.weapon:
            state = next((each for each in listed if each.weapon == piece.weapon), None)
            if state:
                listed.remove(state)
            pairs.append((state or Carried.model_construct(weapon=piece.weapon), piece))
    pairs += [(state, None) for state in listed]
    loose, armed = sum(piece.spares for piece in gear if not piece.weapon), []
    for state, start in pairs:
        weapon = game.weapons.get(state.weapon)
        capacity = weapon.ammo if weapon else state.ammo or 0
        damage = weapon.damage if weapon else None
        spares = start.spares if start else 0
        if capacity:
            spares, loose = spares + loose, 0
        armed.append(
            Armed(
                weapon=state.weapon,
                name=start.name if start else weapon.name if weapon else state.weapon,
                damage=damage if state.damage is None else state.damage,
                ammo=capacity if state.ammo is None else min(state.ammo, capacity),
                capacity=capacity,
                spares=spares if state.spares is None else state.spares,
            )
        )
    return tuple(armed)
