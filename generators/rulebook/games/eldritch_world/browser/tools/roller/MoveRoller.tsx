import { slugOf } from "@common/rules/words";
import { useChange } from "@common/ui/useChange";
import { useNextFrame } from "@common/ui/useNextFrame";
import { useRef } from "preact/hooks";
import { attemptOf } from "../../rules/roll/commands";
import { read } from "../../rules/roll/reading";
import { waitingRoll } from "../../rules/roll/record";
import { Before } from "./Before";
import type { RollerProps } from "./props";
import { Told } from "./Told";
import { Upshot } from "./Upshot";
import { Verdict } from "./Verdict";

/** A Move's waiting roll, or else its last result and next set-up. Its children precede any dice. */
export function MoveRoller(props: RollerProps) {
  const { game, seat, send, move, go, children } = props;
  const attempt = attemptOf(game, seat, waitingRoll(seat.play, slugOf(move)));
  const waiting = attempt && { ...attempt, reading: read(attempt), send, go };
  const last = seat.play.rolls.at(-1);
  const closed = !waiting && last?.move === slugOf(move) ? last : undefined;
  // Dice that are taken back with Undo leave their set-up, and its penalty, for the next.
  const undone = useRef(waiting?.roll);
  if (waiting || closed?.id === undone.current?.id) undone.current = waiting?.roll;

  // On a slow phone the dice should not wait for the choices that they bring.
  const [below, drawn] = useNextFrame(
    (waiting?.roll ?? closed)?.id,
    waiting ? (
      <Upshot {...waiting} />
    ) : (
      <Before key={closed?.id} {...props} first={undone.current?.setup} />
    ),
  );
  const root = useRef<HTMLFieldSetElement>(null);
  useChange(drawn, () => root.current?.scrollIntoView({ block: "nearest" }));

  return (
    <fieldset ref={root} class="stack roller move-roller" aria-label={`${move.name} roller`}>
      <div role="status">
        {waiting && <Verdict {...waiting} />}
        {closed?.report && <Told key={closed.id} {...props} roll={closed} report={closed.report} />}
      </div>
      {!waiting && !closed && children}
      {below}
    </fieldset>
  );
}
