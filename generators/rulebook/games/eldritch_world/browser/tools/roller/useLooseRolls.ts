import { useLoosePlay } from "@common/store/loose-play";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { moveOf } from "../../rules/moves";
import { attemptOf, ROLL_COMMANDS, type RollCommand } from "../../rules/roll/commands";
import { read } from "../../rules/roll/reading";
import { playSchema } from "../../rules/roll/record";
import { report } from "../../rules/roll/report";
import type { Seat } from "../../rules/roll/setup";
import { logLine } from "../../rules/roll/wording";
import type { EldritchWorld, Move } from "../../types";

const seatSchema = v.strictObject({ play: v.optional(playSchema, {}) });

/**
 * Rolls with no sheet, which are kept at a `place`. It opens at the `first` Move, unless another's
 * roll is waiting. Gives a roller's props, the latest refusal, and the recent rolls.
 */
export function useLooseRolls(game: EldritchWorld, place: string, first: string) {
  const [name, reducer] = [`${game.id}/${place}`, { game, commands: ROLL_COMMANDS }];
  const loose = useLoosePlay<EldritchWorld, Seat, RollCommand>(name, reducer, seatSchema);
  const { state: seat, send, refusal } = loose;
  const { rolls } = seat.play;
  const [slug, go] = useState(attemptOf(game, seat, rolls.at(-1))?.roll.move ?? first);
  const lines = rolls.flatMap((roll) => {
    const attempt = attemptOf(game, seat, roll);
    const told = attempt ? report(attempt, read(attempt)) : roll.report;
    return told ? logLine(game, told) : [];
  });
  return [{ game, seat, send, move: moveOf(game, slug) as Move, go }, refusal, lines] as const;
}
