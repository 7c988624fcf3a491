// A roll in words: its headlines, and its line in the log.
import { counted, joined } from "@common/rules/words";
import type { AchtungCthulhu as Game, Rules } from "../../types";
import { counterspell } from "../magic";
import type { Outcome } from "../skill-tests";
import { harmWords, hitWords } from "./hit-words";
import { helperRolls, type Setup } from "./plan";
import { fallen, type Reading, readRoll, STRIKES, type StrikeName } from "./reading";
import type { Draft, Thrown } from "./record";
import { passedOn } from "./strike";
import { purposeOf, titleOf } from "./subjects";

export const successes = (count: number): string => counted(count, "success", "successes");

export const rangeFaces = ({ tests: { sides } }: Rules, range: number): string =>
  range === 1 ? `${sides}` : `${sides - range + 1}–${sides}`;

export const tally = (setup: Setup, outcome: Outcome): string =>
  `${successes(outcome.successes)} against difficulty ${setup.difficulty}`;

const VERBS: Record<string, string[]> = { attack: ["Hit", "Missed"], spell: ["Cast", "Failed"] };

/** The test's result. One that the other side may still undo gives only its successes. */
export function headline({ order }: Draft, { verdict, outcome, due }: Reading): string {
  if (!verdict || !outcome) return "";
  const undecided = due === "told" || purposeOf(order.subject) === "defence";
  const [passed, failed] =
    VERBS[order.subject.kind] ?? (verdict.contest ? ["Won", "Lost"] : ["Passed", "Failed"]);
  const atCost = order.atCost && !verdict.maySpend ? " at a cost" : "";
  const decided = [
    verdict.passed ? `${passed}${atCost}` : failed,
    verdict.passed && verdict.maySpend && `${verdict.momentum} Momentum`,
    verdict.bonus && `${verdict.bonus} bonus Momentum`,
  ];
  const trouble = verdict.complications && counted(verdict.complications, "complication");
  return joined([...(undecided ? [successes(outcome.successes)] : decided), trouble], ", ");
}

export function contestWords({ outcome, against, verdict }: Reading): string {
  const { contest } = verdict ?? {};
  if (!contest) return "";
  if (!contest.winner) return "Neither side passes, so the attempt fails and nobody gains.";
  const winner = contest.winner === "active" ? "The active side" : "The opponent";
  if (!outcome?.passed || !against?.passed)
    return `${winner} alone passes, and keeps ${contest.momentum} Momentum.`;
  if (contest.momentum === 0) return "Both pass, and the tie goes to the active side.";
  return `Both pass. ${winner} wins by ${contest.momentum} Momentum, and keeps that much.`;
}

/** What Challenge Dice came to. Injuries are counted only where the target's figures are known. */
export function strikeHeadline(game: Game, draft: Draft, reading: Reading, which: StrikeName) {
  const dice = fallen(game, draft, reading, which);
  if (!dice) return "";
  if (draft.order.subject.kind === "counterspell") {
    const harder = counterspell(game.rules, 0, dice.faces);
    return harder ? `Their spell is ${harder} harder` : "No effects: their spell is no harder";
  }
  const words = Object.keys(dice.target).length
    ? harmWords(dice.landed)
    : hitWords(game, passedOn(game.rules, dice.hit));
  return which === "cost" ? `Cost: ${words}` : words;
}

function diceWords(setup: Setup, outcome: Outcome, thrown?: Thrown): string {
  if (!thrown) return tally(setup, outcome);
  if (thrown.faces.length === 0) return "not rolled";
  const focus = setup.pool.focus ? `, focus ${setup.pool.focus}` : "";
  const lent = helperRolls(setup, thrown).flatMap(({ faces }) => faces);
  const helpers = lent.length ? ` (helpers ${lent.join(", ")})` : "";
  return `target ${setup.pool.target}${focus}, rolled ${thrown.faces.join(", ")}${helpers}: ${tally(setup, outcome)}`;
}

/** An NPC's roll is told from the others on the desk by its name. */
export const rollName = (game: Game, { actor, order }: Draft): string =>
  joined([actor?.npc && actor.name, titleOf(game, order.subject)], ": ");

export function rollLine(game: Game, draft: Draft): string {
  const reading = readRoll(game, draft);
  const { active, reactive, outcome, against } = reading;
  const strikes = STRIKES.map((which) => {
    const words = strikeHeadline(game, draft, reading, which);
    const faces = draft.dice[which]?.faces ?? [];
    return words && `${faces.length} CD rolled ${faces.join(", ")}. ${words}`;
  });
  const sentences = [
    active && outcome && diceWords(active, outcome, draft.dice.active),
    reactive && against && `Opponent: ${diceWords(reactive, against, draft.dice.reactive)}`,
    headline(draft, reading),
    ...strikes,
  ];
  return `${rollName(game, draft)}, ${joined(sentences, ". ")}.`;
}
