// Reading the dice.

import { sum } from "@common/rules/sum";
import type { Rules } from "../types";

export const BANDS = ["10+", "7-9", "6-"] as const;
export const [STRONG, MIXED, MISS] = BANDS;
export type BandName = (typeof BANDS)[number];

/** Only the total matters: there are no criticals, and no total is too high or too low. */
export function band(rules: Rules, total: number): BandName {
  if (total >= rules.bands.strong) return STRONG;
  return total >= rules.bands.mixed ? MIXED : MISS;
}

/** The modifier is the Skill plus any circumstance, a Dread penalty included. */
export function roll(rules: Rules, faces: number[], modifier = 0) {
  const { count, sides } = rules.dice;
  if (faces.length !== count || !faces.every((face) => face >= 1 && face <= sides)) {
    throw new Error(`A Move needs ${count} faces from 1 to ${sides}.`);
  }
  const total = sum(faces) + modifier;
  return { faces, modifier, total, band: band(rules, total) };
}
