// One side of a test: from what the user set to the dice in hand.
import { sum } from "@common/rules/sum";
import type { AchtungCthulhu, Edge, SkillTest } from "../../types";
import type { Pool } from "../odds";
import { priceOf } from "../prices";
import * as skillTests from "../skill-tests";
import type { Actor } from "./actors";
import type { Helper, Plan, Thrown } from "./record";

/** Where the controls start, with no character to read them from. */
export const TYPICAL = { attribute: 8, skill: 2 };

/** What the rules and the character bring to the test. */
export interface Demand {
  who: Partial<Actor> | null;
  test?: SkillTest | null;
  difficulty: number;
  range: number;
  /** What the side could spend on this roll, before it spent any. */
  fortune: number;
  aimed?: boolean;
}

/** One side's figures, ready to roll or to read. */
export type Setup = ReturnType<typeof setUp>;

const fits = (edge: Edge | null, { test, aimed }: Demand): boolean =>
  Boolean(edge && test && (aimed || !edge.aimed)) &&
  (["attribute", "skill"] as const).every((key) => !edge?.[key] || edge[key] === test?.[key]);

const poolOf = (side: Helper, size: number, set: number[] = []): Pool => ({
  faces: set,
  dice: size - set.length,
  target: side.attribute + side.skill,
  focus: side.focus ? side.skill : 0,
  complication_range: side.range,
});

export function setUp(game: AchtungCthulhu, plan: Plan, demand: Demand) {
  const { tests, complications, combat } = game.rules;
  const { who, test } = demand;
  const rated = test && who?.attributes;
  const attribute = plan.attribute ?? (rated ? (rated[test.attribute] ?? 0) : TYPICAL.attribute);
  const skill = plan.skill ?? (rated ? (who.skills?.[test.skill] ?? 0) : TYPICAL.skill);
  const offered = (who?.talents ?? []).filter((talent) => fits(talent.test, demand));
  const used = offered.filter((talent) => plan.talents.includes(talent.name));
  const edge = (key: "dice" | "rerolls" | "bonus_momentum" | "difficulty") =>
    sum(used.map((talent) => talent.test?.[key] ?? 0));
  const free = Math.min(plan.free + edge("dice"), tests.max_extra_dice);
  const bought = Math.min(plan.bought, tests.max_extra_dice - free);
  const price = priceOf(game, "critical-success");
  const set = plan.critical && demand.fortune >= price ? [tests.critical_face] : [];
  const range = Math.min(
    Math.max(demand.range + plan.widened, complications.range),
    complications.max_range,
  );
  const unbounded = demand.difficulty + plan.harder + edge("difficulty");
  return {
    demand,
    attribute,
    skill,
    difficulty: Math.max(unbounded, tests.min_difficulty),
    /** The difficulty before its floor. */
    unbounded,
    range,
    bought,
    free,
    rerolls: plan.rerolls + edge("rerolls") + (demand.aimed ? combat.aim_rerolls : 0),
    bonus: plan.bonus + edge("bonus_momentum"),
    /** The Fortune spent before rolling. */
    fortune: set.length * price,
    offered,
    used: used.map((talent) => talent.name),
    pool: poolOf({ attribute, skill, focus: plan.focus, range }, tests.dice + bought + free, set),
    helpers: [
      ...plan.helpers.map((helper) => poolOf(helper, tests.helper_dice)),
      ...plan.lent.map((helper) => poolOf(helper, helper.faces.length, helper.faces)),
    ],
  };
}

export const diceToRoll = (setup?: Setup): number =>
  setup ? sum([setup.pool, ...setup.helpers].map(({ dice }) => dice)) : 0;

export const helperRolls = (setup: Setup, thrown: Thrown): skillTests.Roll[] =>
  setup.helpers.map((helper, index) => ({
    ...helper,
    faces: [
      ...helper.faces,
      ...thrown.others.slice(index * helper.dice, (index + 1) * helper.dice),
    ],
  }));

export function outcomeOf(game: AchtungCthulhu, setup: Setup, thrown: Thrown): skillTests.Outcome {
  const { pool, difficulty, bonus } = setup;
  if (thrown.faces.length === 0) return { ...skillTests.UNROLLED, passed: difficulty === 0 };
  const roll = { ...pool, faces: thrown.faces };
  return skillTests.resolve(game.rules, roll, difficulty, helperRolls(setup, thrown), bonus);
}
