// An opposed test whose two sides roll on different devices.

import { withGm, withPublic } from "@common/rules/campaign/state";
import type { AchtungCthulhu as Game } from "../../types";
import { figureOf } from "../desk/figures";
import type { Desk, Figure } from "../desk/state";
import { bank } from "../momentum";
import { readRoll } from "../roll/reading";
import type { Roll, Subject } from "../roll/record";
import type { Pools } from "../roll/result";
import { firstPairing, testOf, titleOf } from "../roll/subjects";
import { type Answer, type Call, LONGEST, toSeat } from "./letters";

export const briefly = (words: string): string => words.slice(0, LONGEST);

/** What a roll asks of its target, until it has been answered. */
export function callOf(game: Game, roll: Roll): Omit<Call, "by"> | null {
  const { against, opposition, told, subject } = roll.order;
  const { reactive } = readRoll(game, roll);
  if (roll.status !== "waiting" || !reactive || !against || opposition !== "told" || told !== null)
    return null;
  const [name, test] = [briefly(titleOf(game, subject)), reactive.demand.test ?? null];
  return { roll: roll.id, against, name, test, difficulty: reactive.difficulty };
}

export function defenceFor(game: Game, { roll, name, test, difficulty }: Call): Subject {
  return testOf(game, {
    name: `Resist ${name}`,
    test: test ?? firstPairing(game),
    open: !test,
    difficulty,
    purpose: "defence",
    answers: roll,
  });
}

export function answerOf(game: Game, roll: Roll): Answer | null {
  const { subject } = roll.order;
  const { active, outcome } = readRoll(game, roll);
  if (roll.status !== "applied" || subject.kind !== "test" || !subject.answers) return null;
  return {
    roll: subject.answers,
    successes: outcome?.successes ?? 0,
    difficulty: active?.difficulty ?? 0,
  };
}

/** Successes that were entered by hand meanwhile stand. */
export const answered = (game: Game, rolls: Roll[], answer: Answer | null): Roll[] =>
  rolls.map((roll) => {
    if (!answer || roll.id !== answer.roll || !callOf(game, roll)) return roll;
    const { theirs } = roll.order;
    const harder =
      theirs.harder + answer.difficulty - (readRoll(game, roll).reactive?.unbounded ?? 0);
    return {
      ...roll,
      order: {
        ...roll.order,
        told: answer.successes,
        answered: true,
        theirs: { ...theirs, harder },
      },
    };
  });

/** An agent's defence joins a foe's roll here, or goes on to the agent who called for it. */
export function withAnswer(game: Game, desk: Desk, { id }: Figure, answer: Answer | null) {
  const call = desk.gm.calls.find(({ roll, against }) => roll === answer?.roll && against === id);
  const place = call && figureOf(desk, call.by)?.kind;
  return {
    state: withGm(desk, {
      rolls: answered(game, desk.gm.rolls, answer),
      calls: desk.gm.calls.filter((each) => each !== call),
    }),
    tell: answer && place ? toSeat(place, { type: "answer-roll", ...answer }) : [],
  };
}

/** A foe's applied roll ends the call that it answers, and a seat that beat it banks its lead. */
export function afterAnswer(game: Game, desk: Desk, { status, order }: Roll, pools: Pools): Desk {
  const won = status === "applied" && order.answered ? pools.opponent.momentum : 0;
  const momentum = bank(game.rules, desk.public.momentum, won);
  const answers = status === "applied" && order.subject.kind === "test" && order.subject.answers;
  const calls = desk.gm.calls.filter(({ roll }) => roll !== answers);
  return withGm(withPublic(desk, { momentum }), { calls });
}
