// The life of a roll, on a sheet, a card or the dice page. Its fixed cost is paid as the dice fall,
// and the rest when it is applied.

import { type CommandOf, type Context, type Outcome, refuse, withId } from "@common/rules/commands";
import { capitalised, joined, nameIn, slugOf } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import { moveOf, rerollsFor } from "../moves";
import { lacking, read } from "./reading";
import { type Choices, type RollRecord, type Setup, UNCHOSEN, waitingRoll } from "./record";
import { fixedCost, report, working } from "./report";
import { charge, close } from "./settle";
import { type Attempt, begin, type Seat } from "./setup";
import { obstacle } from "./stakes";
import { bandLabel, logLine, unpaid } from "./wording";

export type Thrown = { faces: number[]; real: boolean };
type Making = Thrown & { move: string; setup: Setup; live?: boolean };

/** Nothing unless the roll is waiting, and the book has its Move. */
export function attemptOf(game: EldritchWorld, seat: Seat, roll?: RollRecord): Attempt | undefined {
  const move = roll?.status === "waiting" && moveOf(game, roll.move);
  return move ? { game, seat, move, roll } : undefined;
}

/** A handler for a roll that is waiting. To any other it does nothing. */
const onRoll =
  <A>(handle: (attempt: Attempt, args: A) => Outcome<Seat>) =>
  (seat: Seat, args: A & { roll: string }, { game }: Context<EldritchWorld>) => {
    const attempt = attemptOf(game, seat, withId(seat.play.rolls, args.roll));
    return attempt && handle(attempt, args);
  };

const altered = (attempt: Attempt, change: Partial<RollRecord>): Attempt => ({
  ...attempt,
  roll: { ...attempt.roll, ...change },
});

/** The dice as they now lie, paid for and logged. */
function fall(attempt: Attempt, label: string): Outcome<Seat> {
  const problem = obstacle(attempt);
  if (problem) refuse(problem);
  const spent = attempt.roll.actor ? unpaid(fixedCost(attempt), attempt.roll.paid) : [];
  const line = [working(attempt, read(attempt)), spent.length && `Spent ${spent.join(" and ")}.`];
  return { state: charge(attempt), label, line: joined(line, " ") };
}

function apply(attempt: Attempt): Outcome<Seat> {
  const { game, move, roll } = attempt;
  const reading = read(attempt);
  const problem = roll.actor && reading.rolled && lacking(reading);
  if (problem) refuse(`${problem}.`);
  return {
    state: close(attempt, reading),
    label: reading.rolled
      ? `Apply ${move.name} (${bandLabel(reading.rolled.band)})`
      : `Use ${move.name}`,
    line: logLine(game, { ...report(attempt, reading), working: "" }, roll.live),
  };
}

/** The Moves that could re-roll these dice. Without a sheet, they are all in the book. */
export function rerollers(attempt: Attempt) {
  const { game, seat, move, roll } = attempt;
  const known = roll.rerolled ? [] : (roll.actor?.moves ?? Object.keys(game.moves));
  return rerollsFor(game, move, known, seat.character?.used ?? {}).filter(
    (each) => !obstacle(altered(attempt, { rerolled: { by: slugOf(each), from: [] } })),
  );
}

export function reroll(attempt: Attempt, { by, faces, real }: Thrown & { by: string }) {
  const rerolled = { by, from: attempt.roll.faces };
  const label = `Re-roll with ${nameIn(attempt.game.moves, by)}`;
  return fall(altered(attempt, { faces, real, rerolled, choices: UNCHOSEN }), label);
}

export type RollCommand = CommandOf<typeof ROLL_COMMANDS>;
export const ROLL_COMMANDS = {
  /** A Move with no roll has no faces, and is applied at once. */
  "make-move": (seat: Seat, args: Making, { game, id }: Context<EldritchWorld>): Outcome<Seat> => {
    const move = moveOf(game, args.move) ?? refuse("This site does not have that Move.");
    if (waitingRoll(seat.play, args.move)) refuse(`A roll of ${move.name} is not yet applied.`);
    const next = begin(game, seat, move, args.setup);
    const attempt = altered(next, { id, faces: args.faces, real: args.real, live: args.live });
    const fallen = fall(attempt, `Roll ${move.name}`);
    return move.roll ? fallen : apply(attempt);
  },

  "re-roll": onRoll((attempt, args: Thrown & { by: string }) =>
    rerollers(attempt).some((each) => slugOf(each) === args.by) ? reroll(attempt, args) : undefined,
  ),

  /** Mends a slip. The penalty, and a gun that has been fired, stay as they were. */
  "correct-roll": onRoll((attempt, args: { setup?: Partial<Setup>; faces?: number[] }) => {
    const { setup: old, paid, real, faces } = attempt.roll;
    const setup = { ...old, ...args.setup, penalty: old.penalty };
    if (paid.ammo || attempt.move.on_use.ammo) setup.weapon = old.weapon;
    const mended = altered(attempt, { setup, faces: (real && args.faces) || faces });
    const [before, after] = [read(attempt), read(mended)];
    const lapsed = before.rolled?.band !== after.rolled?.band;
    const done = fall(lapsed ? altered(mended, { choices: UNCHOSEN }) : mended, "Correct the roll");
    const news = working(attempt, before) !== working(mended, after);
    return done && { ...done, line: news && `Corrected to ${done.line}` };
  }),

  "choose-result": onRoll((attempt, { choices }: { choices: Partial<Choices> }) => ({
    state: charge(altered(attempt, { choices: { ...attempt.roll.choices, ...choices } })),
    label: `Choose for ${attempt.move.name}`,
    line: false,
  })),

  /** What the Keeper says holds, whichever monster a file named. */
  "give-figure": onRoll((attempt, { figure, to }: { figure: "threat" | "terror"; to: number }) => ({
    state: charge(altered(attempt, { foe: { ...attempt.roll.foe, monster: null, [figure]: to } })),
    label: `Give the ${capitalised(figure)}`,
    line: false,
  })),

  "apply-roll": onRoll<unknown>(apply),

  "drop-roll": onRoll<unknown>((attempt) => ({
    state: close(attempt),
    label: `Drop ${attempt.move.name}`,
    line: logLine(attempt.game, report(attempt), attempt.roll.live),
  })),
};
