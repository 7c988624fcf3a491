// Each step in the life of one roll. They refuse whatever the rules do not allow.
import { refuse } from "@common/rules/commands";
import { counted } from "@common/rules/words";
import type { AchtungCthulhu as Game, Rules } from "../../types";
import { priceOf } from "../prices";
import { diceToRoll, type Setup } from "./plan";
import { allowance, type Reading, readRoll, type StrikeName, strikeDice } from "./reading";
import type { Draft, Order, PoolName, Roll, Thrown } from "./record";

export const challengeSides = (rules: Rules): number => rules.challenge_die.scores.length;

export const sidesOf = (rules: Rules, pool: PoolName): number =>
  pool === "stress" || pool === "cost" ? challengeSides(rules) : rules.tests.sides;

/** The dice that begin a roll. */
export const firstThrow = (rules: Rules, { active, rolling, stress }: Reading) => ({
  count: active ? diceToRoll(active) + diceToRoll(rolling) : strikeDice(stress),
  sides: sidesOf(rules, active ? "active" : "stress"),
});

export function checkFaces(faces: readonly number[], count: number, sides: number): void {
  const fits = (face: number) => Number.isInteger(face) && face >= 1 && face <= sides;
  if (faces.length !== count || !faces.every(fits))
    refuse(`This roll needs ${counted(count, "die", "dice")}, each from 1 to ${sides}.`);
}

/** The first `own` faces are the roller's, after any that Fortune has set. */
function thrown(faces: number[], own: number, setup?: Setup): Thrown {
  const { pool, fortune = 0 } = setup ?? {};
  const mine = [...(pool?.faces ?? []), ...faces.slice(0, own)];
  return { faces: mine, others: faces.slice(own), fortune, free: 0, rerolls: 0 };
}

/** The first dice: the leader's, each helper's, then the opponent's. With none, it is not rolled. */
export function begin(game: Game, { actor, order }: Omit<Draft, "dice">, faces: number[]): Draft {
  const reading = readRoll(game, { actor, order, dice: {} });
  const { active, rolling, stress } = reading;
  if (order.plan.critical && active?.fortune === 0) refuse("No Fortune can be spent now.");
  if (faces.length === 0 && active?.difficulty === 0 && !rolling) {
    const plan = { ...order.plan, bought: 0, critical: false, helpers: [] };
    return { actor, order: { ...order, plan }, dice: { active: thrown([], 0) } };
  }
  const { count, sides } = firstThrow(game.rules, reading);
  if (count === 0) refuse("There are no dice to roll.");
  checkFaces(faces, count, sides);
  if (!active) return { actor, order, dice: { stress: thrown(faces, stress?.dice ?? 0) } };
  const ours = diceToRoll(active);
  const theirs = rolling && { reactive: thrown(faces.slice(ours), rolling.pool.dice, rolling) };
  const dice = { active: thrown(faces.slice(0, ours), active.pool.dice, active), ...theirs };
  return { actor, order, dice };
}

/** A hit's stress or a spell's cost, with any Morale dice last. Nothing, unless it is due. */
export function rollStrike(game: Game, roll: Roll, pool: StrikeName, faces: number[]) {
  const reading = readRoll(game, roll);
  if (reading.due !== pool) return undefined;
  checkFaces(faces, strikeDice(reading[pool]), challengeSides(game.rules));
  const dice = { ...roll.dice, [pool]: thrown(faces, reading[pool]?.dice ?? 0) };
  return { ...roll, order: { ...roll.order, ...reading.bought }, dice };
}

/** What this roll has left to pay for re-rolling a pool. The d20s stand once stress is rolled. */
export function meansOf(game: Game, roll: Draft, pool: PoolName) {
  const { dice } = roll;
  const reading = readRoll(game, roll);
  const fortune = allowance(game, roll.actor) - reading.paid.fortune;
  if (pool === "stress" || pool === "cost") return { fortune, free: 0 };
  const [setup, own] = [reading[pool], dice[pool]];
  if (!setup || !own || dice.stress || dice.cost) return { fortune: 0, free: 0 };
  return {
    fortune: pool === "active" ? fortune : setup.demand.fortune - own.fortune,
    free: Math.max(setup.rerolls - own.free, 0),
  };
}

export type Reroll = { pool: PoolName; places: number[]; faces: number[] };

export function reroll(game: Game, roll: Roll, { pool, places, faces: fresh }: Reroll): Roll {
  const old = roll.dice[pool] ?? refuse("Those dice have not been rolled.");
  const picked = old.faces.flatMap((_, place) => (places.includes(place) ? place : []));
  checkFaces(fresh, Math.max(picked.length, 1), sidesOf(game.rules, pool));
  const { fortune, free } = meansOf(game, roll, pool);
  const price = picked.length > free ? priceOf(game, "reroll") : 0;
  if (price > fortune) refuse("No Fortune can be spent on this roll now.");
  const again = {
    ...old,
    faces: old.faces.map((face, place) => fresh[picked.indexOf(place)] ?? face),
    fortune: old.fortune + price,
    free: old.free + (price ? 0 : picked.length),
    rerolls: old.rerolls + 1,
  };
  const atCost = roll.order.atCost && pool !== "active";
  return { ...roll, order: { ...roll.order, atCost }, dice: { ...roll.dice, [pool]: again } };
}

/** Whatever was paid for, or decided how many dice fell. */
function frozen(game: Game, roll: Roll): string {
  const { order, dice } = roll;
  const { active, rolling, stress, cost, paid } = readRoll(game, roll);
  const sides = [active, rolling].map(
    (side) => side && [side.pool.dice, side.bought, diceToRoll(side)],
  );
  return JSON.stringify([
    [order.subject.kind, order.salvo, order.aimed, paid, sides],
    dice.stress && [order.atCost, order.boughtStress, stress?.dice, strikeDice(stress)],
    dice.cost && [order.atCost, order.boughtMorale, cost?.dice, strikeDice(cost)],
    order.subject.kind === "counterspell" && [order.power, order.pushed, order.caster],
  ]);
}

/** The same dice, read against other figures. */
export function correct(game: Game, roll: Roll, changes: Partial<Order>): Roll {
  const next = { ...roll, order: { ...roll.order, ...changes } };
  if (frozen(game, next) !== frozen(game, roll))
    refuse("That was decided before these dice fell, so it cannot change now.");
  return next;
}
