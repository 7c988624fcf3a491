import { useLoosePlay } from "@common/store/loose-play";
import { oneTap } from "@common/ui/one-tap";
import { RollLog } from "@common/ui/RollLog";
import type { ComponentType } from "preact";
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
import { MoveRoller, type RollerProps } from "./MoveRoller";

const seatSchema = v.strictObject({ play: v.optional(playSchema, {}) });

export type LayoutProps = RollerProps & Pick<Props, "first">;

interface Props {
  game: EldritchWorld;
  /** Where its rolls are kept. */
  place: string;
  /** The Move that it opens at, unless another's roll is waiting. */
  first: string;
  /** Lays out its child, the roller of the Move that is open, with a way to open another. */
  Layout: ComponentType<LayoutProps>;
}

/** Rolls with no sheet, which asks for the Skill and the weapon and counts nothing. */
export function LooseRoller({ game, place, first, Layout }: Props) {
  const reducer = { game, commands: ROLL_COMMANDS };
  const loose = useLoosePlay<EldritchWorld, Seat, RollCommand>(
    `${game.id}/${place}`,
    reducer,
    seatSchema,
  );
  const { state: seat, send, refusal } = loose;
  const { rolls } = seat.play;
  const [slug, go] = useState(attemptOf(game, seat, rolls.at(-1))?.roll.move ?? first);
  const roller = { game, seat, send, move: moveOf(game, slug) as Move, go };
  const lines = rolls.flatMap((roll) => {
    const attempt = attemptOf(game, seat, roll);
    const told = attempt ? report(attempt, read(attempt)) : roll.report;
    return told ? logLine(game, told) : [];
  });
  return (
    <div class="stack" onClickCapture={oneTap}>
      <Layout {...roller} first={first}>
        <MoveRoller key={slug} {...roller} />
      </Layout>
      {refusal && (
        <p class="problem" role="alert">
          {refusal}
        </p>
      )}
      <RollLog lines={lines.reverse()} />
    </div>
  );
}
