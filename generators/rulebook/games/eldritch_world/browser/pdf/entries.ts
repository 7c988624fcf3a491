// What to write on an Investigator's record. `print/entries.py` mirrors this, but has no library.

import { type FieldEntry, marked, row, tick } from "@common/pdf/layout";
import { joined } from "@common/rules/words";
import { isFromLibrary } from "@common/store/library/signal";
import { movesKnown } from "../rules/moves";
import { type Armed, fillIn, type InvestigatorFile, startingGear } from "../rules/record";
import type { EldritchWorld } from "../types";
import { condition, signed } from "./condition";
import { described, driveNote, moveText, stillToChoose } from "./written-out";

export const BLANK = "investigator";

/** The id of the item whose record to use. */
export const recordOf = (game: EldritchWorld, who: InvestigatorFile): string =>
  `${game.id}/profession/${who.profession}`;

export function* entries(game: EldritchWorld, who: InvestigatorFile): Generator<FieldEntry> {
  const [record, profession] = [fillIn(game, who), game.professions[who.profession ?? ""]];
  // A library's Profession has no record of its own, so the blank one is given all that it would say.
  const onBlank = profession && isFromLibrary(game, profession.id);
  const inFull = ({ id }: { id: string }) => onBlank || isFromLibrary(game, id);
  for (const line of condition(game, who)) yield ["notes", line];
  yield ["name", who.name];
  yield ["notes", who.concept];
  if (!profession) yield ["profession", who.profession];
  for (const { id } of game.rules.skills) {
    const value = who.skills?.[id];
    yield [id, value && signed(value)];
  }
  for (const name of ["health", "max_health", "sanity", "max_sanity"] as const)
    yield [name.replace("_", "-"), record[name]];
  yield ["experience", who.experience ?? 0];
  yield ["supplies", record.supplies || ""];
  yield ["infected", tick(who.infected)];
  if (who.drive) {
    const drive = game.drives[who.drive];
    yield ["drive", drive?.name ?? who.drive, { [`drive-${who.drive}`]: tick(true) }];
    if (drive && inFull(drive)) yield driveNote(drive);
  }
  const moves = movesKnown(game, who);
  for (const slug of moves) {
    const move = game.moves[slug];
    const text = move && inFull(move) ? moveText(game, move, true) : (move?.name ?? slug);
    yield ["moves", text, { [`move-${slug}`]: tick(true) }];
  }
  for (const bond of who.bonds ?? []) yield ["bonds", bond];
  yield* record.weapons.map((weapon, index) => weaponEntry(game, index + 1, weapon));

  const carried = startingGear(game, who);
  const printed = profession && !onBlank ? [...profession.gear, ...profession.gear_choices] : [];
  for (const [index, piece] of printed.entries())
    yield [`gear-${index + 1}`, tick(carried.includes(piece))];
  const others = carried.filter((piece) => !printed.includes(piece)).map(({ name }) => name);
  for (const name of [...others, ...(who.gear ?? [])]) yield ["gear", name];
  for (const weapon of record.weapons.flatMap(({ weapon }) => game.weapons[weapon] ?? [])) {
    const text = joined([described(weapon), weapon.tags.join(", ")], " ");
    if (text && isFromLibrary(game, weapon.id)) yield ["gear", `${weapon.name}: ${text}`];
  }
  yield ["notes", who.notes];
  const chosen = { moves, drive: who.drive, bonds: who.bonds?.length, gear: who.gear_choice };
  if (onBlank) yield* stillToChoose(game, profession, chosen);
}

export function weaponEntry(game: EldritchWorld, number: number, weapon: Armed): FieldEntry {
  const name = marked(weapon.name, game.weapons[weapon.weapon]);
  const damage = String(weapon.damage ?? "?");
  const ammo = weapon.capacity ? `${weapon.ammo}/${weapon.capacity}` : "";
  const cells = { "": name, damage, ammo, spares: String(weapon.spares || "") };
  const loaded = ammo && `, Ammo ${ammo}, ${weapon.spares} spare`;
  return ["gear", `${name}, damage ${damage}${loaded}`, row("weapon", number, cells)];
}
