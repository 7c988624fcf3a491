// Everything that follows from a roll's record, or from one that is being set up.
import type { AchtungCthulhu } from "../../types";
import { atCost, type Contest, judge, type Outcome, opposed } from "../skill-tests";
import type { Actor } from "./actors";
import { demandsOf } from "./demands";
import { outcomeOf, type Setup, setUp } from "./plan";
import type { Draft } from "./record";
import { hitOf, land, moraleDice, type Strike } from "./strike";
import { isHazard } from "./subjects";

export interface Verdict {
  /** Passed, and won if opposed. */
  passed: boolean;
  /** What the active side keeps. */
  momentum: number;
  bonus: number;
  maySpend: boolean;
  complications: number;
  contest?: Contest;
}

export interface Reading {
  /** Missing where Challenge Dice are rolled with no test. */
  active?: Setup;
  /** Missing if the test cannot be opposed. */
  reactive?: Setup;
  /** The reactive side, if its dice are rolled here. */
  rolling?: Setup;
  outcome?: Outcome;
  against?: Outcome;
  verdict?: Verdict;
  /** The Challenge Dice against the target, with any that were bought. */
  stress?: Strike;
  /** A spell's cost. */
  cost?: Strike;
  /** The stress and Morale dice that count as bought. */
  bought: { boughtStress: number; boughtMorale: number };
  ammo: number;
  /** What must happen before the roll can be applied. */
  due?: "told" | "cost" | "stress";
}

/** The most that one roll may spend. With no sheet to ask, it is all that the rules allow. */
export const allowance = (game: AchtungCthulhu, actor: Partial<Actor> | null): number =>
  actor?.npc ? 0 : (actor?.fortune ?? game.rules.fortune.per_round);

function verdictOf(outcome: Outcome, against?: Outcome): Verdict {
  const contest = against && opposed(outcome, against);
  const passed = contest ? contest.winner === "active" : outcome.passed;
  return {
    passed,
    momentum: passed ? (contest ?? outcome).momentum : 0,
    bonus: passed ? outcome.bonus_momentum : 0,
    maySpend: outcome.may_spend,
    complications: outcome.complications,
    contest,
  };
}

export function readRoll(game: AchtungCthulhu, draft: Draft): Reading {
  const { actor, order, dice } = draft;
  const { test, defence, strike, cost, ammo = 0 } = demandsOf(game, draft);
  const active =
    test && setUp(game, order.plan, { ...test, who: actor, fortune: allowance(game, actor) });
  // An agent's opponent is the GM's, and NPCs have no Fortune.
  const fortune = actor && !actor.npc ? 0 : allowance(game, null);
  const { range } = game.rules.complications;
  const reactive =
    defence && setUp(game, order.theirs, { ...defence, who: order.target, range, fortune });
  const rolling = order.opposition === "rolled" ? reactive : undefined;
  const telling = order.opposition === "told" ? reactive : undefined;

  const plain = active && dice.active && outcomeOf(game, active, dice.active);
  const outcome = plain && order.atCost && !rolling && !telling ? atCost(game.rules, plain) : plain;
  const against =
    telling && order.told !== null
      ? judge(order.told, telling.difficulty)
      : rolling && dice.reactive && outcomeOf(game, rolling, dice.reactive);
  const verdict = outcome && verdictOf(outcome, against);

  // Dice that have been rolled stay bought.
  const boughtStress = verdict?.maySpend || dice.stress ? order.boughtStress : 0;
  const boughtMorale = verdict?.maySpend || dice.cost ? order.boughtMorale : 0;
  const self = { ...actor, ...order.self };
  const hazard = isHazard(order.subject);
  const steadied = { ...self, morale_dice: (self.morale_dice ?? 0) + boughtMorale };
  const due = (
    [
      ["told", telling && outcome?.passed && !against],
      ["cost", verdict && cost?.dice && !dice.cost],
      ["stress", verdict?.passed && strike?.dice && !dice.stress],
    ] as const
  ).find(([, holds]) => holds)?.[0];
  return {
    ...{ active, reactive, rolling, outcome, against, verdict, ammo, due },
    bought: { boughtStress, boughtMorale },
    stress: strike?.dice
      ? { ...strike, dice: strike.dice + boughtStress, target: hazard ? self : order.target }
      : undefined,
    cost: cost?.dice ? { ...cost, target: steadied } : undefined,
  };
}

export const STRIKES = ["cost", "stress"] as const;
export type StrikeName = (typeof STRIKES)[number];

/** Challenge Dice that have fallen, and how they land. A failed test's stress is void. */
export function fallen(game: AchtungCthulhu, { dice }: Draft, reading: Reading, which: StrikeName) {
  const [strike, thrown] = [reading[which], dice[which]];
  if (!strike || !thrown || (which === "stress" && reading.verdict?.passed === false)) return;
  const [{ target }, { faces, others: morale }] = [strike, thrown];
  const hit = hitOf(game.rules, strike, faces);
  return { faces, morale, hit, target, landed: land(game.rules, hit, target, morale) };
}

/** A strike's dice, and the Morale dice that are rolled with them. */
export const strikeDice = (strike?: Strike): number =>
  strike ? strike.dice + moraleDice(strike.type, strike.target) : 0;
