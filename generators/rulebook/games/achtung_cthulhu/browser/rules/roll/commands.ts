// The commands of a roll, for whatever keeps rolls: a sheet, the desk, or a roller on a page.
import { type CommandOf, type Context, refuse, withId } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";
import type { Actor } from "./actors";
import { type Reading, readRoll, type StrikeName } from "./reading";
import { type Order, type Roll, waitingRoll } from "./record";
import { type Result, resultOf, threatChange } from "./result";
import * as steps from "./steps";
import { rollLine, rollName } from "./words";

interface RollHost<S> {
  rolls: (state: S) => Roll[];
  withRolls: (state: S, rolls: Roll[]) => S;
  /** As they are now. */
  actor: (game: Game, state: S, by: string) => Actor | undefined;
  /** Called as dice fall. It refuses what cannot be afforded. */
  pay: (game: Game, state: S, costs: Reading["paid"], roll: Roll) => S;
  /** Called once, as the roll is applied or dropped. */
  settle: (game: Game, state: S, result: Result, roll: Roll) => S;
}

type Start = { by: string; order: Order; faces: number[] };

const FREE = { ammo: 0, talents: [], price: 0, counterspell: false };

export function checkNoneWaiting(game: Game, rolls: Roll[], by: string): void {
  const roll = waitingRoll(rolls, by);
  if (roll) refuse(`${rollName(game, roll)} is waiting. Apply it or drop it first.`);
}

export function rollCommands<S>(host: RollHost<S>) {
  const put = (state: S, roll: Roll) => {
    const kept = (each: Roll) =>
      each.id !== roll.id && (each.status === "waiting" || roll.status === "waiting");
    return host.withRolls(state, [...host.rolls(state).filter(kept), roll]);
  };
  /** A command that does nothing once its roll is closed. */
  const on =
    <A, O>(handle: (game: Game, state: S, roll: Roll, args: A) => O) =>
    (state: S, args: A & { roll: string }, { game }: Context<Game>) => {
      const roll = withId(host.rolls(state), args.roll);
      return roll?.status === "waiting" ? handle(game, state, roll, args) : undefined;
    };
  const close = (status: "applied" | "dropped") =>
    on((game, state, waiting, _: object) => {
      const { due, cost } = readRoll(game, waiting);
      if (cost && !waiting.dice.cost) refuse("A spell's cost is paid pass or fail: roll it first.");
      if (due && status === "applied") refuse("This roll is not finished.");
      const roll = { ...waiting, status };
      return {
        state: host.settle(game, put(state, roll), resultOf(game, roll), roll),
        label: `${status === "applied" ? "Apply" : "Drop"} ${rollName(game, roll)}`,
        line: `${status === "applied" ? "" : "Dropped. "}${rollLine(game, roll)}`,
      };
    });

  return {
    "start-roll"(state: S, { by, order, faces }: Start, { game, id }: Context<Game>) {
      checkNoneWaiting(game, host.rolls(state), by);
      const actor = host.actor(game, state, by) ?? null;
      const roll: Roll = {
        id,
        by,
        turn: Math.max(0, ...host.rolls(state).map(({ turn }) => turn)) + 1,
        status: "waiting",
        ...steps.begin(game, { actor, order }, faces),
      };
      const name = rollName(game, roll);
      return {
        state: host.pay(game, put(state, roll), readRoll(game, roll).paid, roll),
        label: `Roll ${name}`,
        line: `${name}: ${faces.length ? `rolled ${faces.join(", ")}` : "not rolled"}.`,
      };
    },

    "roll-stress": on((game, state, roll, args: { pool: StrikeName; faces: number[] }) => {
      const next = steps.rollStrike(game, roll, args.pool, args.faces);
      return next && { state: put(state, next), label: `Roll ${args.pool}`, line: false as const };
    }),

    /** `rerolls` is how often the pool had been thrown again, so that a repeat does nothing. */
    reroll: on((game, state, roll, args: steps.Reroll & { rerolls: number }) => {
      if (roll.dice[args.pool]?.rerolls !== args.rerolls) return undefined;
      const next = steps.reroll(game, roll, args);
      const fortune = readRoll(game, next).paid.fortune - readRoll(game, roll).paid.fortune;
      return {
        state: host.pay(game, put(state, next), { ...FREE, fortune }, next),
        label: "Re-roll",
        line: `${rollName(game, roll)}: re-rolled ${args.faces.join(", ")}.`,
      };
    }),

    "correct-roll": on((game, state, roll, { changes }: { changes: Partial<Order> }) => {
      const next = steps.correct(game, roll, changes);
      if (JSON.stringify(next) === JSON.stringify(roll)) return undefined;
      const [before = 0, after = 0] = [roll, next].map(
        (each) => -threatChange(game, resultOf(game, each).pools),
      );
      const threat = roll.actor?.npc ? host.actor(game, state, roll.by)?.threat : undefined;
      if (threat !== undefined && after > Math.max(before, threat))
        refuse(`That needs ${after} Threat, and the pool has ${threat}.`);
      const label = `Change ${rollName(game, roll)}`;
      return { state: put(state, next), label, line: false as const };
    }),

    "apply-roll": close("applied"),
    /** Its costs are still paid, but it does nothing else. */
    "drop-roll": close("dropped"),
  };
}

export type RollCommand = CommandOf<ReturnType<typeof rollCommands<unknown>>>;
