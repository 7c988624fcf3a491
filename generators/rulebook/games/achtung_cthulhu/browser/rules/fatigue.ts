import type { Rules } from "../types";

/** The size of a track that is `rested` long without Fatigue. */
export const maximum = (rules: Rules, rested: number, fatigue: number): number =>
  Math.max(rested - fatigue * rules.stress.per_fatigue, 0);

/** The stress track as it stands: its size after Fatigue, and what is marked on it. */
export function trackOf(rules: Rules, rested: number, who: { stress: number; fatigue: number }) {
  const size = maximum(rules, rested, who.fatigue);
  return { track: Math.min(who.stress, size), maximum: size };
}

/** Whether this much Fatigue goes past a maximum of 0. */
export const overcome = (rules: Rules, rested: number, fatigue: number): boolean =>
  fatigue * rules.stress.per_fatigue > rested;

/** One dose of Fatigue. Stress is clamped with no injury, and death takes a separate dose. */
export function take(
  rules: Rules,
  rested: number,
  track: number,
  fatigue: number,
  dose: number,
  unconscious = false,
) {
  const total = fatigue + dose;
  const left = maximum(rules, rested, total);
  const out = unconscious || (dose > 0 && overcome(rules, rested, total));
  const condition = unconscious && dose ? "dead" : out ? "unconscious" : "conscious";
  return { fatigue: total, maximum: left, track: Math.min(track, left), condition } as const;
}

/** The Fatigue left after a passed test, with `momentum` spent to remove more. */
export const shakeOff = (rules: Rules, fatigue: number, momentum = 0): number =>
  Math.max(fatigue - rules.recovery.fatigue_removed - momentum, 0);
