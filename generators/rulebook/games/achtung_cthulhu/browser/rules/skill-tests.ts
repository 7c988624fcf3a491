import { sum } from "@common/rules/sum";
import type { Rules } from "../types";

/** One character's d20s, and what they are read against. */
export interface Roll {
  faces: readonly number[];
  target: number;
  /** The skill's rating if a focus applies, and otherwise 0. */
  focus?: number;
  /** Left out, the normal range. */
  complication_range?: number | null;
}

export interface Outcome {
  successes: number;
  passed: boolean;
  momentum: number;
  complications: number;
  /** Kept apart from `momentum`, since it cannot be banked. */
  bonus_momentum: number;
  may_spend: boolean;
}

export interface Contest {
  winner: "active" | "reactive" | null;
  /** What the winner keeps. The loser keeps none. */
  momentum: number;
}

/** A difficulty 0 test that is not rolled. */
export const UNROLLED: Outcome = { ...judge(0, 0), may_spend: false };

/** The range, widened by the GM and by untreated injuries, up to one cap on all sources. */
export function complicationRange(rules: Rules, widened = 0, injuries = 0): number {
  const { range, per_injury, max_range } = rules.complications;
  return Math.min(range + widened + injuries * per_injury, max_range);
}

export const isComplication = (rules: Rules, face: number, width?: number | null): boolean =>
  face > rules.tests.sides - (width ?? rules.complications.range);

/** One die's successes. A natural 1 and a focus each make a critical, and never add up. */
export function score(rules: Rules, face: number, target: number, focus = 0): number {
  if (face === rules.tests.critical_face || face <= focus) return rules.tests.critical_successes;
  return face <= target ? 1 : 0;
}

export const successesOf = (rules: Rules, roll: Roll): number =>
  sum(roll.faces.map((face) => score(rules, face, roll.target, roll.focus)));

/** Helpers' successes count only if the leader scores, but their complications always do. */
export function resolve(
  rules: Rules,
  roll: Roll,
  difficulty: number,
  helpers: readonly Roll[] = [],
  bonus = 0,
): Outcome {
  let successes = successesOf(rules, roll);
  if (successes >= rules.tests.leader_successes)
    for (const helper of helpers) successes += successesOf(rules, helper);
  const complications = [roll, ...helpers].flatMap((each) =>
    each.faces.filter((face) => isComplication(rules, face, each.complication_range)),
  );
  return judge(successes, difficulty, complications.length, bonus);
}

/** The outcome of successes that are already counted. Bonus Momentum comes only with a pass. */
export function judge(
  successes: number,
  difficulty: number,
  complications = 0,
  bonus = 0,
): Outcome {
  const passed = successes >= difficulty;
  const momentum = Math.max(successes - difficulty, 0);
  const bonus_momentum = passed ? bonus : 0;
  return { successes, passed, momentum, complications, bonus_momentum, may_spend: true };
}

/** A failure turned into a pass, with a complication and no spending. A pass is unchanged. */
export function atCost(rules: Rules, outcome: Outcome): Outcome {
  if (outcome.passed) return outcome;
  const complications = outcome.complications + rules.tests.cost_complications;
  return { ...outcome, passed: true, complications, may_spend: false };
}

/** If both pass, more Momentum wins and keeps the difference; the active side takes a tie. */
export function opposed(active: Outcome, reactive: Outcome): Contest {
  if (!active.passed && !reactive.passed) return { winner: null, momentum: 0 };
  const lead = active.momentum - reactive.momentum;
  return { winner: active.passed && lead >= 0 ? "active" : "reactive", momentum: Math.abs(lead) };
}
