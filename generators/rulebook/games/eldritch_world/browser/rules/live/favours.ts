// A re-roll or a save from an ally. Each waits on the sheet until it is needed.
import { type Commands, type Handler, type Outcome, withId, without } from "@common/rules/commands";
import { capitalised, joined } from "@common/rules/words";
import type { EldritchWorld } from "../../types";
import { reroll, type Thrown } from "../roll/commands";
import type { InvestigatorSheet as Sheet } from "../sheet/commands/change";
import { setTrack, type TrackName } from "../sheet/play";
import type { Aid } from "./letters";
import { atSeat, relayed, waiting } from "./seat-rolls";

export const saveWords = (track: TrackName) => `stop at 1 ${capitalised(track)} instead of 0`;

export function favoured(sheet: Sheet, id: string, { why, lets_reroll: move, saves: track }: Aid) {
  const { rerolls, saves } = sheet.play.table;
  return atSeat(sheet, {
    rerolls: move ? [...rerolls, { id: `${id}-reroll`, why, move }] : rerolls,
    saves: track ? [...saves, { id: `${id}-save`, why, track }] : saves,
  });
}

function spent(sheet: Sheet, id: string) {
  const { rerolls, saves } = sheet.play.table;
  return atSeat(sheet, { rerolls: without(rerolls, id), saves: without(saves, id) });
}

/** Wraps any handler, since the save and the loss may come in either order. */
export const saving =
  (handle: Handler<EldritchWorld, Sheet, never>): typeof handle =>
  (sheet, args, context) => {
    let done = handle(sheet, args, context);
    for (const { id, why, track } of done?.state.play.table.saves ?? []) {
      if (done?.state.character[track] !== 0) continue;
      const character = setTrack(context.game, done.state.character, track, 1);
      const before = done.line || `${done.label}.`;
      const line = joined([before, `${why}: you ${saveWords(track)}.`], " ");
      const label = `Stop at 1 ${capitalised(track)}: ${done.label}`;
      done = { ...done, state: spent({ ...done.state, character }, id), label, line };
    }
    return done;
  };

export const FAVOURS = {
  /** The ally has paid for it. As with a Move of one's own, dice are re-rolled only once. */
  "take-reroll": relayed((sheet, args: Thrown & { roll: string; favour: string }, { game }) => {
    const attempt = waiting(game, spent(sheet, args.favour), args.roll);
    const favour = withId(sheet.play.table.rerolls, args.favour);
    if (!favour || attempt?.roll.move !== favour.move || attempt.roll.rerolled) return undefined;
    return reroll(attempt, { ...args, by: favour.why }) as Outcome<Sheet>;
  }),
  "decline-favour": (sheet, { favour }: { favour: string }) => ({
    state: spent(sheet, favour),
    label: "Decline an ally's help",
  }),
} satisfies Commands<EldritchWorld, Sheet>;
