import type { Handler } from "@common/rules/commands";
import type { Sheet } from "@common/rules/sheet";
import type { EldritchWorld, Investigator } from "../../../types";
import type { Play } from "../../roll/record";

export type InvestigatorSheet = Sheet<Investigator, Play>;
export type SheetHandler<A> = Handler<EldritchWorld, InvestigatorSheet, A>;

/** The most that a count on a sheet can be. */
export const MOST = 999;

export const within = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

/** A handler that changes only the character. `change` gives it, and the step's label. */
export function onCharacter<A>(
  change: (who: Investigator, args: A, game: EldritchWorld) => [Investigator, string] | undefined,
): SheetHandler<A> {
  return (sheet, args, { game }) => {
    const done = change(sheet.character, args, game);
    return done && { state: { ...sheet, character: done[0] }, label: done[1] };
  };
}
