// Health, Sanity, the sheet's other counts, and the passing of time.

import { capitalised } from "@common/rules/words";
import type { EldritchWorld, Investigator } from "../../../types";
import type { Span } from "../../moves";
import { fillIn } from "../../record";
import { endSpan, moveTrack, setTrack, type TrackName } from "../play";
import { MOST, onCharacter, type SheetHandler, within } from "./change";

/** Each one's name and least value. */
export const COUNTS = {
  supplies: ["Uses of medical supplies", 0],
  healing_due: ["Heals next Scene", 0],
  experience: ["Experience", 0],
  chapter: ["Chapter", 1],
  act: ["Act", 1],
} as const;

export const countOf = (game: EldritchWorld, who: Investigator, what: keyof typeof COUNTS) =>
  what === "supplies" ? fillIn(game, who).supplies : who[what];

export function endLabel({ act, chapter }: Investigator, span: Span): string {
  if (span === "conflict") return "End the Conflict";
  if (span === "scene") return "New Scene";
  return span === "act" ? `Begin Act ${act + 1}` : `Begin Chapter ${chapter + 1}`;
}

/** It names the Act that it is in, so that a repeat skips none. */
const end: SheetHandler<{ span: Span; chapter: number; act: number }> = (sheet, args, { game }) => {
  const [{ character: who, play }, { span, chapter, act }] = [sheet, args];
  if (who.chapter !== chapter || who.act !== act) return undefined;
  const rolls = play.rolls.filter(({ status }) => status === "waiting");
  const state = { ...sheet, character: endSpan(game, who, span), play: { ...play, rolls } };
  return { state, label: endLabel(who, span), line: endLabel(who, span) };
};

export const PLAY_COMMANDS = {
  "end-span": end,

  "move-track": onCharacter((who, { track, by }: { track: TrackName; by: number }, game) => [
    moveTrack(game, who, track, by),
    `${by < 0 ? "Lose" : "Regain"} ${Math.abs(by)} ${capitalised(track)}`,
  ]),

  "be-spared": onCharacter((who, { track }: { track: TrackName }, game) =>
    who[track] === 0 ? [setTrack(game, who, track, 1), "Be spared"] : undefined,
  ),

  "mark-infection": onCharacter((who, { infected }: { infected: boolean }, game) => [
    // At full Health it ends at once.
    moveTrack(game, { ...who, infected }, "health", 0),
    infected ? "Become infected" : "End the infection",
  ]),

  count: onCharacter((who, { what, by }: { what: keyof typeof COUNTS; by: number }, game) => {
    const [name, least] = COUNTS[what];
    const now = countOf(game, who, what);
    const to = within(now + by, least, MOST);
    return to === now ? undefined : [{ ...who, [what]: to }, `${name}: ${to}`];
  }),
};
