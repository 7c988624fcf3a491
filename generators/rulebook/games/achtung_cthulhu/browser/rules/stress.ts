import { sum } from "@common/rules/sum";
import type { Rules, WeaponEffect } from "../types";

/** A weapon's effects: each slug, to its X, or to 1 if it takes no number. */
export type Ratings = Readonly<Record<string, number>>;
export type StressType = "physical" | "mental";

/** What resists each kind of stress: the target's own figure, and then their shelter. */
export const RESISTS = { physical: ["armour", "cover"], mental: ["courage", "morale"] } as const;

type Total = ReturnType<typeof read>;

export interface Protection {
  armour?: number;
  cover?: number;
  courage?: number;
  morale?: number;
  /** Bought Morale, which is rolled against each hit. */
  morale_faces?: readonly number[];
  persistent?: boolean;
}

/** A pool of Challenge Dice, from the faces of ordinary d6s. */
export function read(rules: Rules, faces: readonly number[]) {
  const { scores, effect_faces } = rules.challenge_die;
  return {
    score: sum(faces.map((face) => scores[face - 1] ?? 0)),
    effects: faces.filter((face) => effect_faces.includes(face)).length,
  };
}

/** An effect that comes twice, as from a weapon and its Salvo, counts once, at its best. */
export function ratings(effects: readonly WeaponEffect[]): Ratings {
  const best: Record<string, number> = {};
  for (const { effect, rating } of effects) best[effect] = Math.max(best[effect] ?? 0, rating);
  return best;
}

/** Armour and Cover, or Courage and Morale. Cover is no help against Persistent stress. */
export function resistance(rules: Rules, type: StressType, protection: Protection): number {
  const { armour = 0, cover = 0, courage = 0, morale = 0, morale_faces = [] } = protection;
  if (type === "physical") return armour + (protection.persistent ? 0 : cover);
  return courage + morale + read(rules, morale_faces).score;
}

export const inflict = (
  rules: Rules,
  faces: readonly number[],
  effects: Ratings = {},
  resistance = 0,
) => inflictTotal(rules, read(rules, faces), effects, resistance);

/** `rolled` has Vicious in it, and `resistance` is after Piercing. Nothing goes below 0. */
export function inflictTotal(rules: Rules, total: Total, effects: Ratings, resistance: number) {
  const rolled = total.score + (effects.vicious ? total.effects * rules.effects.vicious_stress : 0);
  const resisted = Math.max(resistance - total.effects * (effects.piercing ?? 0), 0);
  const stress = Math.max(rolled - resisted, 0);
  return { rolled, effects: total.effects, resistance: resisted, stress };
}
