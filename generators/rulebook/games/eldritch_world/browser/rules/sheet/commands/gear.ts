// Weapons, each named by its id, and starting gear.

import { nameIn } from "@common/rules/words";
import { reload } from "../../ammo";
import { startingGear } from "../../record";
import * as gear from "../gear";
import { MOST, onCharacter, type SheetHandler, within } from "./change";

/** `change` gives the weapon's new figures, or null to lose it, and the step's label. */
function onWeapon<A>(
  change: (weapon: gear.Held, args: A) => [gear.Figures | null, string],
): SheetHandler<A & { weapon: string }> {
  return (sheet, args, { game }) => {
    const [{ character: who, play }, held] = [sheet, gear.weaponsOf(game, sheet)];
    const at = held.findIndex(({ id }) => id === args.weapon);
    if (!held[at]) return undefined;
    const [to, label] = change(held[at], args);
    const character = to ? gear.changeWeapon(game, who, at, to) : gear.dropWeapon(game, who, at);
    const lost = to ? play.lost : [...play.lost, held[at].number];
    return { state: { ...sheet, character, play: { ...play, lost } }, label };
  };
}

const FIGURES = { ammo: "loaded", spares: "spare", damage: "damage" };

export const GEAR_COMMANDS = {
  "pick-up": onCharacter((who, { kind }: { kind: string }, game) => [
    gear.pickUp(game, who, kind),
    `Pick up ${nameIn(game.weapons, kind)}`,
  ]),

  "lose-weapon": onWeapon<unknown>(({ name }) => [null, `Lose ${name}`]),

  reload: onWeapon<unknown>(({ name, capacity, ammo, spares }) => [
    reload(capacity, ammo, spares),
    `Reload ${name}`,
  ]),

  "count-weapon": onWeapon((weapon, { what, by }: { what: keyof typeof FIGURES; by: number }) => {
    const to = within((weapon[what] ?? 0) + by, 0, what === "ammo" ? weapon.capacity : MOST);
    return [{ [what]: to }, `${weapon.name}: ${to} ${FIGURES[what]}`];
  }),

  "lose-gear": onCharacter((who, { name }: { name: string }, game) => {
    const piece = startingGear(game, who).find((each) => each.name === name);
    return piece && [gear.loseGear(who, piece), `Lose ${gear.gearName(piece)}`];
  }),
};
