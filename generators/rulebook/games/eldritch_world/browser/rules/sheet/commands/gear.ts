// Weapons, each named by its id, and starting gear.

import type { Context, Outcome } from "@common/rules/commands";
import { nameIn } from "@common/rules/words";
import type { EldritchWorld } from "../../../types";
import { reload } from "../../ammo";
import { startingGear } from "../../record";
import {
  changeWeapon,
  dropWeapon,
  gearName,
  type Held,
  loseGear,
  pickUp,
  weaponsOf,
} from "../gear";
import { type InvestigatorSheet, MOST, onCharacter, within } from "./change";

/** `change` gives the weapon's new figures, or null to lose it, and the step's label. */
const onWeapon =
  <A>(change: (weapon: Held, args: A) => [Partial<Held> | null, string]) =>
  (
    sheet: InvestigatorSheet,
    args: A & { weapon: string },
    { game }: Context<EldritchWorld>,
  ): Outcome<InvestigatorSheet> => {
    const { character: who, play } = sheet;
    const held = weaponsOf(game, who, play.lost);
    const at = held.findIndex(({ id }) => id === args.weapon);
    if (!held[at]) return undefined;
    const [figures, label] = change(held[at], args);
    const character = figures
      ? changeWeapon(game, who, at, () => figures)
      : dropWeapon(game, who, at);
    const lost = figures ? play.lost : [...play.lost, held[at].number];
    return { state: { ...sheet, character, play: { ...play, lost } }, label };
  };

const FIGURES = { ammo: "loaded", spares: "spare", damage: "damage" };

export const GEAR_COMMANDS = {
  "pick-up": onCharacter((who, { kind }: { kind: string }, game) => [
    pickUp(game, who, kind),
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
    return piece && [loseGear(who, piece), `Lose ${gearName(piece)}`];
  }),
};
