"""What each Move does for one Investigator against one enemy, worked out before any dice fall."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulebook.games.eldritch_world.model import EldritchWorld
from rulebook.games.eldritch_world.model.investigator import Investigator
from rulebook.games.eldritch_world.model.move import BANDS, MIXED, BandName, Move
from rulebook.games.eldritch_world.rules import moves, record, results
from rulebook.games.eldritch_world.rules.results import Result, Situation

TO_HAND = "found anywhere"
"""The tag of a weapon that anyone can snatch up."""
PLENTY = 99


@dataclass(frozen=True)
class Attempt:
    modifier: int
    results: dict[BandName, Result]


@dataclass(frozen=True)
class Gun:
    shot: Attempt
    """A 7-9 is paid for in Ammo."""
    last_shot: Attempt
    """With no Ammo to spare, a 7-9 lets the enemy close in."""
    ammo: int
    capacity: int
    spares: int


@dataclass(frozen=True)
class Actor:
    health: int
    sanity: int
    nerve: Attempt
    flee: int
    task: int
    blow: Attempt
    guns: tuple[Gun, ...]
    """The most damaging first."""


def actor(
    game: EldritchWorld, who: Investigator, enemy: Situation, task: str, bonus: int, steady: int
) -> Actor:
    """`bonus` is added to attacks, and `steady` to Keep It Together. `task` is a Skill."""
    sheet = record.fill_in(game, who)
    arms = [
        *sheet.weapons,
        *(
            record.Armed(slug, each.name, each.damage, each.ammo, each.ammo, PLENTY)
            for slug, each in game.weapons.items()
            if TO_HAND in each.tags
        ),
    ]
    arms.sort(key=lambda each: each.damage or 0, reverse=True)

    def attempt(
        slug: str, more: int, damage: int | None = None, ammo: int | None = None
    ) -> Attempt:
        move = game.moves[slug]
        modifiers = moves.modifiers_for(game, move, game.moves_known(who))
        at = replace(
            enemy, skills=sheet.skills, modifiers=modifiers, weapon_damage=damage, ammo=ammo
        )
        by_band = {b: results.resolve(game.rules, move, b, at, _picks(move, b, at)) for b in BANDS}
        return Attempt(results.roll_modifier(move, at) + more, by_band)

    one_shot = game.moves["shoot"].on_use.ammo
    return Actor(
        health=sheet.health,
        sanity=sheet.sanity,
        nerve=attempt("keep-it-together", steady),
        flee=sheet.skills[game.moves["flee"].roll or ""],
        task=sheet.skills.get(task, 0),
        blow=attempt("fight", bonus, next((a.damage for a in arms if not a.capacity), None)),
        guns=tuple(
            Gun(
                attempt("shoot", bonus, each.damage),
                attempt("shoot", bonus, each.damage, ammo=one_shot),
                *(each.ammo, each.capacity, each.spares),
            )
            for each in arms
            if each.capacity
        ),
    )


def _picks(move: Move, band: BandName, at: Situation) -> Sequence[int]:
    """A 7-9 on an attack takes an option that hits, and pays in Ammo if it can."""
    if band != MIXED:
        return []
    options = move.options(band)
    hits = [n for n in results.open_picks(move, band, at) if options[n].deal]
    return sorted(hits, key=lambda n: -options[n].ammo)[:1]
