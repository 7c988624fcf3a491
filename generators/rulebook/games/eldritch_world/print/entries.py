"""What to write on an Investigator's record. `browser/pdf/entries.ts` mirrors this."""

from collections.abc import Iterator

from rulebook.games.eldritch_world.model import EldritchWorld
from rulebook.games.eldritch_world.model.investigator import Investigator
from rulebook.games.eldritch_world.print.condition import condition, signed
from rulebook.games.eldritch_world.rules.record import Armed, fill_in, starting_gear
from rulebook.print.layout import FieldEntry, marked, row, tick


def record_of(game: EldritchWorld, who: Investigator) -> str:
    """The id of the item whose record to use."""
    return f"{game.id}/profession/{who.profession}"


def entries(game: EldritchWorld, who: Investigator) -> Iterator[FieldEntry]:
    record, profession = fill_in(game, who), game.professions.get(who.profession or "")
    yield from (FieldEntry("notes", line) for line in condition(game, who))
    yield from (FieldEntry("name", who.name), FieldEntry("notes", who.concept))
    if not profession:
        yield FieldEntry("profession", who.profession or "")
    for skill, value in who.skills:
        yield FieldEntry(skill, "" if value is None else signed(value))
    for name in ("health", "max_health", "sanity", "max_sanity"):
        yield FieldEntry(name.replace("_", "-"), str(getattr(record, name)))
    yield FieldEntry("experience", str(who.experience))
    yield FieldEntry("supplies", str(record.supplies or ""))
    yield FieldEntry("infected", tick(who.infected))
    if who.drive:
        name = game.drives[who.drive].name if who.drive in game.drives else who.drive
        yield FieldEntry("drive", name, {f"drive-{who.drive}": tick(True)})
    for slug in game.moves_known(who):
        name = game.moves[slug].name if slug in game.moves else slug
        yield FieldEntry("moves", name, {f"move-{slug}": tick(True)})
    yield from (FieldEntry("bonds", bond) for bond in who.bonds)
    yield from (_weapon(game, number, weapon) for number, weapon in enumerate(record.weapons, 1))

    carried = starting_gear(game, who)
    printed = [*profession.gear, *profession.gear_choices] if profession else []
    for number, piece in enumerate(printed, 1):
        yield FieldEntry(f"gear-{number}", tick(any(piece is each for each in carried)))
    others = [piece.name for piece in carried if piece not in printed]
    yield from (FieldEntry("gear", name) for name in (*others, *who.gear))
    yield FieldEntry("notes", who.notes)


def _weapon(game: EldritchWorld, number: int, weapon: Armed) -> FieldEntry:
    name = marked(weapon.name, game.weapons.get(weapon.weapon))
    damage = "?" if weapon.damage is None else str(weapon.damage)
    ammo = f"{weapon.ammo}/{weapon.capacity}" if weapon.capacity else ""
    cells = {"": name, "damage": damage, "ammo": ammo, "spares": str(weapon.spares or "")}
    loaded = f", Ammo {ammo}, {weapon.spares} spare" if ammo else ""
    text = f"{name}, damage {damage}{loaded}"
    return FieldEntry("gear", text, row("weapon", number, cells))
