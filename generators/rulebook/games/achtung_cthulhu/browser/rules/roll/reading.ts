// Everything that follows from a roll's record, or from one that is being set up.
import { sum } from "@common/rules/sum";
import type { AchtungCthulhu } from "../../types";
import { dicePrice } from "../prices";
import { atCost, judge, type Outcome, opposed } from "../skill-tests";
import type { Actor, Target } from "./actors";
import { demandsOf } from "./demands";
import { outcomeOf, setUp } from "./plan";
import type { Draft } from "./record";
import { hitOf, land, moraleDice, type Strike } from "./strike";
import { isHazard } from "./subjects";

export type Reading = ReturnType<typeof readRoll>;

/** The most that one roll may spend. With no sheet to ask, it is all that the rules allow. */
export const allowance = (game: AchtungCthulhu, actor: Partial<Actor> | null): number =>
  actor?.npc ? 0 : (actor?.fortune ?? game.rules.fortune.per_round);

function verdictOf(outcome: Outcome, against?: Outcome) {
  const contest = against && opposed(outcome, against);
  const passed = contest ? contest.winner === "active" : outcome.passed;
  return {
    /** Passed, and won if opposed. */
    passed,
    /** What the active side keeps. */
    momentum: passed ? (contest ?? outcome).momentum : 0,
    bonus: passed ? outcome.bonus_momentum : 0,
    maySpend: outcome.may_spend,
    complications: outcome.complications,
    contest,
  };
}

export function readRoll(game: AchtungCthulhu, draft: Draft) {
  const { actor, order, dice } = draft;
  const { test, defence, strike, cost, ammo = 0 } = demandsOf(game, draft);
  // Challenge Dice may be rolled with no test, and a test may be one that cannot be opposed.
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
  const self: Target = { ...actor, ...order.self };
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
    ...{ active, reactive, outcome, against, verdict },
    /** The reactive side, if its dice are rolled here. */
    rolling,
    /** What must happen before the roll can be applied. */
    due,
    bought: { boughtStress, boughtMorale },
    /** The Challenge Dice against the target, with any that were bought. */
    stress: strike?.dice
      ? { ...strike, dice: strike.dice + boughtStress, target: hazard ? self : order.target }
      : undefined,
    /** A spell's. */
    cost: cost?.dice ? { ...cost, target: steadied } : undefined,
    /** Paid as the dice fall, whatever becomes of the roll. */
    paid: {
      fortune: sum([dice.active, dice.stress, dice.cost].map((each) => each?.fortune ?? 0)),
      ammo: actor?.npc ? 0 : ammo,
      talents: active?.used ?? [],
      /** For bought d20s, and for an NPC's Ammo. */
      price: dicePrice(game, active?.bought ?? 0) + (actor?.paysForAmmo ? ammo : 0),
      /** Whether it uses the round's Counterspell. */
      counterspell: order.subject.kind === "counterspell",
    },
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
