import { useLoosePlay } from "@common/store/loose-play";
import { oneTap } from "@common/ui/one-tap";
import { RollLog } from "@common/ui/RollLog";
import type { ComponentChildren } from "preact";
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
import { MoveRoller } from "./MoveRoller";

const seatSchema = v.strictObject({ play: v.optional(playSchema, {}) });

interface Props {
  game: EldritchWorld;
  /** Where its rolls are kept. */
  place: string;
  /** The Move that it opens at, unless another's roll is waiting. */
  first: string;
  /** Lays out the roller of the Move that is open, with a way to open another. */
  children: (
    move: Move,
    roller: ComponentChildren,
    go: (slug: string) => void,
  ) => ComponentChildren;
}

/** Rolls with no sheet, which asks for the Skill and the weapon and counts nothing. */
export function LooseRoller({ game, place, first, children }: Props) {
  const reducer = { game, commands: ROLL_COMMANDS };
  const loose = useLoosePlay<EldritchWorld, Seat, RollCommand>(
    `${game.id}/${place}`,
    reducer,
    seatSchema,
  );
  const { state: seat, send, refusal } = loose;
  const { rolls } = seat.play;
  const [slug, go] = useState(attemptOf(game, seat, rolls.at(-1))?.roll.move ?? first);
  const move = moveOf(game, slug) as Move;
  const lines = rolls.flatMap((roll) => {
    const attempt = attemptOf(game, seat, roll);
    const told = attempt ? report(attempt, read(attempt)) : roll.report;
    return told ? logLine(game, told) : [];
  });
  return (
    <div class="stack" onClickCapture={oneTap}>
      {children(move, <MoveRoller key={slug} {...{ game, seat, send, move, go }} />, go)}
      {refusal && (
        <p class="problem" role="alert">
          {refusal}
        </p>
      )}
      <RollLog lines={lines.reverse()} />
    </div>
  );
}
