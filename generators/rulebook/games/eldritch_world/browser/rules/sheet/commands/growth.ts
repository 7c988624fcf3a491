// Experience, and the passing of time.

import type { Context, Outcome } from "@common/rules/commands";
import { capitalised, nameIn, signed } from "@common/rules/words";
import type { EldritchWorld, Investigator, Skills } from "../../../types";
import { movesKnown, type Span } from "../../moves";
import { buyBack, buyMove, claim, claimRange, raiseSkill } from "../growth";
import { endSpan, type TrackName } from "../play";
import { type InvestigatorSheet, onCharacter, within } from "./change";

export const endLabel = ({ act, chapter }: Investigator, span: Span): string =>
  ({
    conflict: "End the Conflict",
    scene: "New Scene",
    act: `Begin Act ${act + 1}`,
    chapter: `Begin Chapter ${chapter + 1}`,
  })[span];

export const GROWTH_COMMANDS = {
  "claim-award": onCharacter((who, { award, count }: { award: string; count: number }, game) => {
    const found = game.rules.experience.awards.find(({ id }) => id === award);
    if (!found) return undefined;
    const { min, max } = claimRange(game, who, found);
    const [paid, to] = [who.awarded[award] ?? 0, within(count, min, max)];
    const label = `${to > paid ? "Earn" : "Take back"} Experience`;
    return to === paid ? undefined : [claim(game, who, award, to), label];
  }),

  recover: onCharacter((who, { track, points }: { track: TrackName; points: number }, game) => [
    buyBack(game, who, track, points),
    `Restore ${points} ${capitalised(track)}`,
  ]),

  "raise-skill": onCharacter((who, { skill, to }: { skill: keyof Skills; to: number }, game) =>
    (who.skills[skill] ?? 0) >= to
      ? undefined
      : [raiseSkill(game, who, skill, to), `Buy ${capitalised(skill)} ${signed(to)}`],
  ),

  "buy-move": onCharacter((who, { move }: { move: string }, game) =>
    movesKnown(game, who).includes(move)
      ? undefined
      : [buyMove(game, who, move), `Buy ${nameIn(game.moves, move)}`],
  ),

  /** It names the Act that it is in, so that a repeat skips none. */
  "end-span": (
    sheet: InvestigatorSheet,
    { span, chapter, act }: { span: Span; chapter: number; act: number },
    { game }: Context<EldritchWorld>,
  ): Outcome<InvestigatorSheet> => {
    const { character: who, play } = sheet;
    if (who.chapter !== chapter || who.act !== act) return undefined;
    const rolls = play.rolls.filter(({ status }) => status === "waiting");
    const state = { ...sheet, character: endSpan(game, who, span), play: { ...play, rolls } };
    return { state, label: endLabel(who, span), line: endLabel(who, span) };
  },
};
