// What a roll costs and what it does, as plain data that another device could be sent.
import { sum } from "@common/rules/sum";
import type { AchtungCthulhu as Game } from "../../types";
import { trigger } from "../effects";
import { push } from "../magic";
import type { Blow } from "../ongoing";
import { dicePrice, gainOf, priceOf } from "../prices";
import type { StressType } from "../stress";
import { powerOf } from "./demands";
import { fallen, type Reading, readRoll, STRIKES } from "./reading";
import type { Draft, Roll } from "./record";
import { passedOn, type RolledHit } from "./strike";
import { isHazard, purposeOf } from "./subjects";

/** Paid as the dice fall, whatever becomes of the roll. */
export interface Costs {
  fortune: number;
  ammo: number;
  /** By name. */
  talents: string[];
  /** For bought d20s, and for an NPC's Ammo. */
  price: number;
  /** Whether it uses the round's Counterspell. */
  counterspell: boolean;
}

/** What a roll asks of Momentum and Threat. An NPC pays and is paid in Threat. */
export interface Pools extends Pick<Costs, "price"> {
  /** Spends after the roll that its own Momentum did not cover. */
  owed: number;
  /** Left over, to spend or bank. */
  momentum: number;
  /** What an agent adds, or an NPC spends. */
  threat: number;
  complications: number;
  /** What the other side of an opposed test paid, won and suffered. */
  opponent: Pick<Pools, "price" | "momentum" | "complications">;
}

export interface Result {
  /** An opposed test must also be won. A dropped roll never passes. */
  passed: boolean;
  pools: Pools;
  /** What the roller suffers: a spell's cost, Backlash, or a hazard. */
  suffers: Blow[];
  /** The kind of any Backlash among them. */
  recoil: StressType | null;
  hit: RolledHit | null;
  /** The hit, after the resistance that the roll was given. */
  blow: Blow | null;
  /** The further stress or Fatigue that Momentum removes. */
  eased: number;
}

export const FREE: Costs = { fortune: 0, ammo: 0, talents: [], price: 0, counterspell: false };

export function costsOf(game: Game, draft: Draft): Costs {
  const { actor, order, dice } = draft;
  const { active, ammo } = readRoll(game, draft);
  return {
    fortune: sum([dice.active, dice.stress, dice.cost].map((each) => each?.fortune ?? 0)),
    ammo: actor?.npc ? 0 : ammo,
    talents: active?.used ?? [],
    price: dicePrice(game, active?.bought ?? 0) + (actor?.paysForAmmo ? ammo : 0),
    counterspell: order.subject.kind === "counterspell",
  };
}

/** What it costs to be rid of one complication. */
export const buyOffPrice = (game: Game, { actor }: Draft): number =>
  actor?.npc ? priceOf(game, "npc-buy-off") : gainOf(game, "buy-off");

export const stressPrice = (game: Game, { order }: Draft): number =>
  priceOf(game, order.subject.kind === "spell" ? "spell-stress" : "buy-challenge-dice");

/** The Momentum spent after the roll. A dropped roll pays only for the dice that it threw. */
function spent(game: Game, roll: Draft, { verdict, bought }: Reading, dropped: boolean): number {
  const { order, dice } = roll;
  const spending = !dropped && verdict?.passed && verdict.maySpend;
  const spell = spending && order.subject.kind === "spell" ? order.subject.spell : undefined;
  return sum([
    verdict?.passed && (dice.stress || !dropped)
      ? bought.boughtStress * stressPrice(game, roll)
      : 0,
    bought.boughtMorale * priceOf(game, "spell-morale"),
    spell?.rounds && order.prolonged ? priceOf(game, "spell-duration") : 0,
    ...order.spends.map((index) => spell?.spends[index]?.cost ?? 0),
    spending && !order.ending ? order.eased : 0,
  ]);
}

function poolsOf(game: Game, roll: Draft, reading: Reading, dropped: boolean): Pools {
  const { subject } = roll.order;
  const { verdict, rolling, against } = reading;
  const { momentum = 0, bonus = 0, complications = 0, contest } = verdict ?? {};
  // Bonus Momentum goes first, since it cannot be banked.
  const left = momentum - Math.max(spent(game, roll, reading, dropped) - bonus, 0);
  const boughtOff = Math.min(roll.order.boughtOff, complications);
  const pushing = subject.kind === "counterspell" ? (roll.dice.stress?.faces ?? []) : [];
  return {
    price: costsOf(game, roll).price,
    owed: Math.max(-left, 0),
    // A defence keeps only what is left once the GM has compared it with the attack.
    momentum: dropped || purposeOf(subject) === "defence" ? 0 : Math.max(left, 0),
    threat: boughtOff * buyOffPrice(game, roll) + push(game.rules, powerOf(game, roll), pushing),
    complications: complications - boughtOff,
    opponent: {
      price: dicePrice(game, rolling?.bought ?? 0),
      momentum: contest?.winner === "reactive" ? contest.momentum : 0,
      complications: against?.complications ?? 0,
    },
  };
}

export function resultOf(game: Game, roll: Roll): Result {
  const { rules } = game;
  const { order } = roll;
  const { subject } = order;
  const reading = readRoll(game, roll);
  const dropped = roll.status === "dropped";
  const succeeded = subject.kind !== "counterspell" && (reading.verdict?.passed ?? true);
  const [cost, stress] = STRIKES.map((which) => {
    const dice = (succeeded || which === "cost") && fallen(game, roll, reading, which);
    if (!dice) return undefined;
    const { type, stress, triggered } = dice.landed;
    return { hit: passedOn(rules, dice.hit), blow: { type, stress, triggered } };
  });
  // Unless the GM picks otherwise, Backlash is of the attack's own kind.
  const type =
    order.recoil ?? (subject.kind === "spell" ? "mental" : (reading.stress?.type ?? "physical"));
  const hazard = isHazard(subject);
  const backlash = sum(
    [cost, hazard ? undefined : stress].map((each) => each?.blow.triggered.backlash ?? 0),
  );
  const [taken, dealt] = dropped ? [] : hazard ? [stress] : [undefined, stress];
  const passed = succeeded && !dropped;
  return {
    passed,
    pools: poolsOf(game, roll, reading, dropped),
    suffers: [
      ...[cost, taken].flatMap((each) => each?.blow ?? []),
      ...(backlash ? [{ type, stress: backlash, triggered: trigger(rules, {}, 0) }] : []),
    ],
    recoil: backlash ? type : null,
    hit: dealt?.hit ?? null,
    blow: dealt?.blow ?? null,
    eased: passed && reading.verdict?.maySpend && !order.ending ? order.eased : 0,
  };
}

/** What an NPC's roll does to the Threat pool as it closes. Its price was paid before. */
export const threatChange = (game: Game, { momentum, owed, threat }: Pools): number =>
  momentum * gainOf(game, "npc-momentum") - owed - threat;
