import { sum } from "@common/rules/sum";
import type { Rules } from "../types";
import { isComplication, judge, opposed, type Roll, score } from "./skill-tests";
import { inflictTotal, type Ratings, read } from "./stress";

/** The chance of each total, from 0 up. */
type Chances = number[];

/** A character's d20s before the roll. `faces` are those that Fortune has already set. */
export interface Pool extends Roll {
  /** How many are still to be rolled. */
  dice: number;
}

const facesOf = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1);

/** Adds one die, given what each of its faces is worth. */
function withDie(chances: Chances, worth: readonly number[]): Chances {
  const next: Chances = Array(chances.length + Math.max(...worth)).fill(0);
  chances.forEach((chance, total) => {
    for (const each of worth)
      next[total + each] = (next[total + each] ?? 0) + chance / worth.length;
  });
  return next;
}

function withPool(rules: Rules, start: Chances, pool: Pool): Chances {
  const worth = (face: number) => score(rules, face, pool.target, pool.focus);
  const dice = [
    ...pool.faces.map((face) => [worth(face)]),
    ...Array<number[]>(pool.dice).fill(facesOf(rules.tests.sides).map(worth)),
  ];
  return dice.reduce(withDie, start);
}

/** The chance of each number of successes. Helpers add only to a leader who scores. */
export function successes(rules: Rules, leader: Pool, helpers: readonly Pool[] = []): Chances {
  const own = withPool(rules, [1], leader);
  const needed = rules.tests.leader_successes;
  const scoring = own.map((chance, total) => (total >= needed ? chance : 0));
  const helped = helpers.reduce((chances, helper) => withPool(rules, chances, helper), scoring);
  return helped.map((chance, total) => (total >= needed ? chance : (own[total] ?? 0)));
}

export function testOdds(
  rules: Rules,
  leader: Pool,
  difficulty: number,
  helpers: readonly Pool[] = [],
) {
  const chances = successes(rules, leader, helpers);
  const faces = facesOf(rules.tests.sides);
  const clean = [leader, ...helpers].reduce((chance, pool) => {
    const safe = faces.filter((face) => !isComplication(rules, face, pool.complication_range));
    if (!pool.faces.every((face) => safe.includes(face))) return 0;
    return chance * (safe.length / faces.length) ** pool.dice;
  }, 1);
  // Summing floats can fall just short of 1, which would hide a certainty.
  const certain = sum(chances.slice(0, difficulty)) === 0;
  return {
    passing: certain ? 1 : sum(chances.slice(difficulty)),
    complication: 1 - clean,
    /** The average, counting a failure as none. */
    momentum: sum(chances.slice(difficulty).map((chance, over) => chance * over)),
  };
}

/** One side of an opposed test. */
export interface Side {
  successes: Chances;
  difficulty: number;
}

/** The active side's chance to win, and the Momentum that it keeps on average. */
export function contestOdds(active: Side, reactive: Side) {
  let [winning, losing, momentum] = [0, 0, 0];
  active.successes.forEach((ours, scored) => {
    reactive.successes.forEach((theirs, against) => {
      const contest = opposed(
        judge(scored, active.difficulty),
        judge(against, reactive.difficulty),
      );
      if (contest.winner === "active") {
        winning += ours * theirs;
        momentum += ours * theirs * contest.momentum;
      } else losing += ours * theirs;
    });
  });
  return { winning: losing === 0 ? 1 : winning, momentum };
}

/** The average stress after resistance, and the chance that it is enough for an injury alone. */
export function stressOdds(rules: Rules, dice: number, effects: Ratings = {}, resistance = 0) {
  // A total is packed as score × base + effects, so that adding dice adds both parts.
  const base = dice + 1;
  const worth = facesOf(rules.challenge_die.scores.length)
    .map((face) => read(rules, [face]))
    .map((total) => total.score * base + total.effects);
  const odds = { stress: 0, injury: 0 };
  const chances = Array<number[]>(dice).fill(worth).reduce(withDie, [1]);
  chances.forEach((chance, packed) => {
    const total = { score: Math.floor(packed / base), effects: packed % base };
    const { stress } = inflictTotal(rules, total, effects, resistance);
    odds.stress += chance * stress;
    if (stress >= rules.injuries.stress) odds.injury += chance;
  });
  return odds;
}
