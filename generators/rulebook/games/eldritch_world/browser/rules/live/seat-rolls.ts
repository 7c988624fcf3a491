// A roll that is made at a live table tells the desk of each change to it.
import { type Context, type Handler, type Outcome, withId } from "@common/rules/commands";
import { same } from "@common/rules/json";
import { sum } from "@common/rules/sum";
import type { EldritchWorld, Investigator } from "../../types";
import { attemptOf, ROLL_COMMANDS, type RollCommand } from "../roll/commands";
import { read } from "../roll/reading";
import { fixedCost, report, working } from "../roll/report";
import { type Attempt, begin } from "../roll/setup";
import { keeperWords } from "../roll/wording";
import type { InvestigatorSheet as Sheet } from "../sheet/commands/change";
import { type Aid, MOST_WORDS, type OpenRoll, type ToDesk } from "./letters";
import type { AtSeat } from "./state";

/** What a seated sheet adds to a roll's command: the enemy that it can see. */
export type Seen = { seen?: { enemy: string | null; foe: Investigator["foe"] } };
type Making = Extract<RollCommand, { type: "make-move" }> & Seen;
type Run<A> = Handler<EldritchWorld, Sheet, A>;

const MOST = 999;

export const atSeat = (sheet: Sheet, change: Partial<AtSeat>): Sheet => ({
  ...sheet,
  play: { ...sheet.play, table: { ...sheet.play.table, ...change } },
});

const telling = (done: Outcome<Sheet>, command: ToDesk) => done && { ...done, tell: [{ command }] };

function summary(attempt?: Attempt): OpenRoll | undefined {
  const reading = attempt && read(attempt);
  if (!attempt || !reading?.rolled) return undefined;
  const [{ id, move, choices, foe }, { asks, losses, result }] = [attempt.roll, reading];
  return {
    ...{ id, move, band: reading.rolled.band, instead: choices.instead, ruled: !!choices.ruled },
    working: working(attempt, reading).slice(0, MOST_WORDS),
    asks: {
      ...(asks.threat && { threat: foe.threat }),
      ...(asks.terror && { terror: foe.terror }),
    },
    losses: losses
      .map((each) => ({ ...each, amount: result[each.loss], limit: Math.min(each.limit, MOST) }))
      .filter(({ amount }) => amount > 0),
  };
}

function aidOf(attempt: Attempt): Aid | null {
  const { move, roll } = attempt;
  const { own, result } = read(attempt);
  const { heal, heal_later, restore_sanity, hurt, infect, cure } = result;
  const care = { heal, heal_later, restore_sanity, hurt, infect, cure };
  const none = { heal: 0, heal_later: 0, restore_sanity: 0, hurt: 0, infect: false, cure: false };
  const aid = {
    ...(roll.setup.patient === "ally" ? care : none),
    helps: sum(own.map(({ helps }) => helps)),
    lets_reroll: own.find((each) => each.lets_reroll)?.lets_reroll ?? null,
    saves: own.find((each) => each.saves)?.saves ?? null,
  };
  return Object.values(aid).some(Boolean) ? { ...aid, why: move.name.slice(0, 100) } : null;
}

/** `attempt` is the roll as it was just before. */
export function closing(
  done: Outcome<Sheet>,
  attempt: Attempt,
  dropped: boolean,
  { seen }: Seen = {},
) {
  const reading = dropped ? undefined : read(attempt);
  const [{ keeper }, result] = [report(attempt, reading), reading?.result ?? fixedCost(attempt)];
  const giving = !dropped && aidOf(attempt);
  return telling(done && giving ? { ...done, state: atSeat(done.state, { giving }) } : done, {
    type: "applied",
    roll: attempt.roll.id,
    name: attempt.move.name.slice(0, MOST_WORDS),
    words: keeperWords(attempt.game, keeper).slice(0, MOST_WORDS),
    enemy: seen?.enemy ?? null,
    ...{ damage: keeper.damage ?? 0, dread: keeper.dread, escalated: keeper.escalated },
    ...{ take: result.take, lose_sanity: result.lose_sanity },
  });
}

export const waiting = (game: EldritchWorld, sheet: Sheet, id: string) =>
  attemptOf(game, sheet, withId(sheet.play.rolls, id));

/** Wraps a handler that changes or closes a waiting roll. */
export const relayed =
  <A extends { roll: string } & Seen>(handle: Run<A>): Run<A> =>
  (sheet, args, context) => {
    const [before, done] = [waiting(context.game, sheet, args.roll), handle(sheet, args, context)];
    if (!done || !before?.roll.live) return done;
    const [was, roll] = [summary(before), summary(waiting(context.game, done.state, args.roll))];
    if (!roll)
      return closing(
        done,
        before,
        withId(done.state.play.rolls, args.roll)?.status === "dropped",
        args,
      );
    const fell = was?.working !== roll.working;
    return same(was, roll) ? done : telling(done, { type: "rolled", roll, fell, penalty: 0 });
  };

/** The dice use up whatever waited for them, even once the table has closed. */
function makeMove(sheet: Sheet, args: Making, context: Context<EldritchWorld>): Outcome<Sheet> {
  const [{ game, id }, { seen }] = [context, args];
  const facing = seen ? { ...sheet, character: { ...sheet.character, foe: seen.foe } } : sheet;
  const made = ROLL_COMMANDS["make-move"](facing, { ...args, live: Boolean(seen) }, context);
  const [done, move] = [made as Outcome<Sheet>, game.moves[args.move]];
  if (move && !move.roll)
    return seen ? closing(done, begin(game, facing, move, args.setup), false, args) : done;
  const used = done && { ...done, state: atSeat(done.state, { penalty: 0, help: 0 }) };
  const roll = seen && used && summary(waiting(game, used.state, id));
  return roll
    ? telling(used, { type: "rolled", roll, fell: true, penalty: sheet.play.table.penalty })
    : used;
}

export const SEATED_ROLLS = {
  ...Object.fromEntries(
    Object.entries(ROLL_COMMANDS).map(([type, each]) => [type, relayed(each as never)]),
  ),
  "make-move": makeMove,
};
