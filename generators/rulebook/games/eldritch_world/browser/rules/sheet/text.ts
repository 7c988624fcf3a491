// An Investigator in plain words, for lists and for forum play.

import { joined, nameIn, signed } from "@common/rules/words";
import type { EldritchWorld, Gear, Investigator } from "../../types";
import { currentSkills, fate } from "../harm";
import { movesKnown, usesText } from "../moves";
import { fillIn } from "../record";
import { gearName, keptGear } from "./gear";

const weaponFigures = (damage?: number | null, ammo?: number | string) =>
  joined([typeof damage === "number" && `damage ${damage}`, ammo && `Ammo ${ammo}`], ", ");

export function gearFigures(game: EldritchWorld, piece: Gear): string {
  const weapon = game.weapons[piece.weapon ?? ""];
  return weaponFigures(weapon?.damage, weapon?.ammo);
}

export const calling = (game: EldritchWorld, who: Investigator): string =>
  joined([nameIn(game.professions, who.profession), nameIn(game.drives, who.drive)]);

export function vitals(game: EldritchWorld, who: Investigator): string {
  const { health, max_health, sanity, max_sanity } = fillIn(game, who);
  const end = { dead: "Dead", mad: "Mad", playing: "" }[fate(health, sanity)];
  return joined([`Health ${health}/${max_health}`, `Sanity ${sanity}/${max_sanity}`, end]);
}

export const summary = (game: EldritchWorld, who: Investigator): string =>
  joined([nameIn(game.professions, who.profession), vitals(game, who)]);

export function plainText(game: EldritchWorld, who: Investigator): string {
  const record = fillIn(game, who);
  const skills = currentSkills(game.rules, record.skills, who.infected);
  const list = (title: string, lines: string[]) =>
    lines.length > 0 && [`${title}:`, ...lines].join("\n- ");
  const moves = movesKnown(game, who).map((slug) => {
    const uses = usesText(game.moves[slug], who.used);
    return joined([nameIn(game.moves, slug), uses && `(${uses})`], " ");
  });
  const weapons = record.weapons.map(({ name, damage, ammo, capacity, spares }) => {
    const figures = weaponFigures(damage, capacity && `${ammo}/${capacity}`);
    return joined([name, joined([figures, spares && `${spares} spare`], ", ")], ": ");
  });
  return joined(
    [
      who.name.trim(),
      calling(game, who),
      who.concept.trim(),
      joined(game.rules.skills.map(({ id, short }) => `${short} ${signed(skills[id] ?? 0)}`)),
      joined([
        vitals(game, who),
        who.infected && "Infected",
        who.healing_due && `${who.healing_due} Health due next Scene`,
      ]),
      `Experience ${who.experience} · Chapter ${who.chapter}, Act ${who.act}`,
      list("Moves", moves),
      list("Gear", [...weapons, ...keptGear(game, who).map(gearName), ...who.gear]),
      record.supplies && `Medical supplies: ${record.supplies}`,
      list("Bonds", who.bonds),
      who.notes.trim() && `Notes:\n${who.notes.trim()}`,
    ],
    "\n",
  );
}
