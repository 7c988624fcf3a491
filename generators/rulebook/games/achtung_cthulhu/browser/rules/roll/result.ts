// What a roll does, as plain data.
import { sum } from "@common/rules/sum";
import type { AchtungCthulhu as Game } from "../../types";
import { trigger } from "../effects";
import { push } from "../magic";
import { dicePrice, gainOf, priceOf } from "../prices";
import { powerOf } from "./demands";
import { fallen, type Reading, readRoll } from "./reading";
import type { Draft, Roll } from "./record";
import { passedOn } from "./strike";
import { isHazard, purposeOf } from "./subjects";

/** What a roll asks of Momentum and Threat. An NPC pays and is paid in Threat. */
export type Pools = ReturnType<typeof poolsOf>;
export type Result = ReturnType<typeof resultOf>;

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
  const struck = verdict?.passed && (dice.stress || !dropped);
  return sum([
    struck ? bought.boughtStress * stressPrice(game, roll) : 0,
    bought.boughtMorale * priceOf(game, "spell-morale"),
    spell?.rounds && order.prolonged ? priceOf(game, "spell-duration") : 0,
    ...order.spends.map((index) => spell?.spends[index]?.cost ?? 0),
    spending && !order.ending ? order.eased : 0,
  ]);
}

function poolsOf(game: Game, roll: Draft, reading: Reading, dropped: boolean) {
  const { subject } = roll.order;
  const { verdict, rolling, against } = reading;
  const { momentum = 0, bonus = 0, complications = 0, contest } = verdict ?? {};
  // Bonus Momentum goes first, since it cannot be banked.
  const left = momentum - Math.max(spent(game, roll, reading, dropped) - bonus, 0);
  const boughtOff = Math.min(roll.order.boughtOff, complications);
  const pushing = subject.kind === "counterspell" ? (roll.dice.stress?.faces ?? []) : [];
  return {
    price: reading.paid.price,
    /** Spends after the roll that its own Momentum did not cover. */
    owed: Math.max(-left, 0),
    /** To spend or bank. A defence has none until the GM has compared it with the attack. */
    momentum: dropped || purposeOf(subject) === "defence" ? 0 : Math.max(left, 0),
    /** What an agent adds, or an NPC spends. */
    threat: boughtOff * buyOffPrice(game, roll) + push(game.rules, powerOf(game, roll), pushing),
    complications: complications - boughtOff,
    /** What the other side of an opposed test paid, won and suffered. */
    opponent: {
      price: dicePrice(game, rolling?.bought ?? 0),
      momentum: contest?.winner === "reactive" ? contest.momentum : 0,
      complications: against?.complications ?? 0,
    },
  };
}

export function resultOf(game: Game, roll: Roll) {
  const { rules } = game;
  const { order } = roll;
  const { subject } = order;
  const reading = readRoll(game, roll);
  const dropped = roll.status === "dropped";
  const succeeded = subject.kind !== "counterspell" && (reading.verdict?.passed ?? true);
  const cost = fallen(game, roll, reading, "cost");
  const stress = succeeded ? fallen(game, roll, reading, "stress") : undefined;
  // Unless the GM picks otherwise, Backlash is of the attack's own kind.
  const type =
    order.recoil ?? (subject.kind === "spell" ? "mental" : (reading.stress?.type ?? "physical"));
  const hazard = isHazard(subject);
  const recoiling = hazard ? [cost] : [cost, stress];
  const backlash = sum(recoiling.map((each) => each?.landed.triggered.backlash ?? 0));
  const [taken, dealt] = dropped ? [] : hazard ? [stress] : [undefined, stress];
  const passed = succeeded && !dropped;
  return {
    /** An opposed test must also be won. A dropped roll never passes. */
    passed,
    pools: poolsOf(game, roll, reading, dropped),
    /** What the roller suffers: a spell's cost, Backlash, or a hazard. */
    suffers: [
      ...[cost, taken].flatMap((each) => each?.landed ?? []),
      ...(backlash ? [{ type, stress: backlash, triggered: trigger(rules, {}, 0) }] : []),
    ],
    /** The kind of any Backlash among them. */
    recoil: backlash ? type : null,
    hit: dealt ? passedOn(rules, dealt.hit) : null,
    /** The hit, after the resistance that the roll was given. */
    blow: dealt?.landed,
    /** The further stress or Fatigue that Momentum removes. */
    eased: passed && reading.verdict?.maySpend && !order.ending ? order.eased : 0,
  };
}

/** What an NPC's roll does to the Threat pool as it closes. Its price was paid before. */
export const threatChange = (game: Game, { momentum, owed, threat }: Pools): number =>
  momentum * gainOf(game, "npc-momentum") - owed - threat;
