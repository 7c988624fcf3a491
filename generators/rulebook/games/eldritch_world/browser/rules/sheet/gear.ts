// Weapons and gear that are used, picked up and lost in play.
import type { EldritchWorld, Gear, Investigator } from "../../types";
import { lose } from "../harm";
import { type Armed, fillIn, startingGear } from "../record";
import type { InvestigatorSheet } from "./commands/change";

export type Figures = Partial<Armed>;
export type Held = Armed & { id: string; number: number };

/** Each is numbered in the order that it came, skipping the `lost`, so that no id is used twice. */
export function weaponsOf(
  game: EldritchWorld,
  { character, play }: Omit<InvestigatorSheet, "ids">,
): Held[] {
  let number = 0;
  return fillIn(game, character).weapons.map((weapon) => {
    do number++;
    while (play.lost.includes(number));
    return { ...weapon, number, id: `${weapon.weapon}-${number}` };
  });
}

/** Lists every weapon, but only the figures that differ from its starting ones. */
function withWeapons(game: EldritchWorld, who: Investigator, armed: Armed[]): Investigator {
  const fresh = fillIn(game, { ...who, weapons: armed.map(({ weapon }) => ({ weapon })) }).weapons;
  const weapons = armed.map(({ weapon, ammo, spares, damage }, at) => ({
    weapon,
    ammo: ammo === fresh[at]?.ammo ? null : ammo,
    spares: spares === fresh[at]?.spares ? null : spares,
    damage: damage === fresh[at]?.damage ? null : damage,
  }));
  return { ...who, weapons };
}

export function changeWeapon(game: EldritchWorld, who: Investigator, at: number, to: Figures) {
  const armed = fillIn(game, who).weapons.map((each, n) => (n === at ? { ...each, ...to } : each));
  return withWeapons(game, who, armed);
}

export function pickUp(game: EldritchWorld, who: Investigator, weapon: string): Investigator {
  // Listed alone, a second Revolver would be read as the state of the first.
  const { weapons } = withWeapons(game, who, fillIn(game, who).weapons);
  return { ...who, weapons: [...weapons, { weapon, ammo: null, spares: null, damage: null }] };
}

export function dropWeapon(game: EldritchWorld, who: Investigator, position: number): Investigator {
  const start = startingGear(game, who).filter(({ weapon }) => weapon)[position];
  const lost_gear = start ? [...who.lost_gear, start.name] : who.lost_gear;
  const kept = fillIn(game, who).weapons.filter((_, at) => at !== position);
  return withWeapons(game, { ...who, lost_gear }, kept);
}

/** A container goes with its contents. */
export const loseGear = (who: Investigator, piece: Gear): Investigator => ({
  ...who,
  lost_gear: [...who.lost_gear, piece.name],
  supplies: who.supplies === null ? null : lose(who.supplies, piece.supplies),
});

/** The starting gear to list in play. Spare rounds are counted with their weapon instead. */
export function keptGear(game: EldritchWorld, who: Investigator): Gear[] {
  const armed = fillIn(game, who).weapons.some(({ capacity }) => capacity > 0);
  return startingGear(game, who).filter(({ weapon, spares }) => !weapon && !(spares && armed));
}

/** Without its starting count of uses, which play soon makes untrue. */
export const gearName = ({ name, supplies }: Gear): string =>
  supplies ? name.replace(/\s*\(\d[^()]*\)$/, "") : name;
