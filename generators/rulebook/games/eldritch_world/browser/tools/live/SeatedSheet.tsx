import { capitalised } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { useMemo } from "preact/hooks";
import { withLent } from "../../rules/live/lent";
import type { Seen } from "../../rules/live/seat-rolls";
import type { SheetProps } from "../props";
import { EndOfAct } from "../sheet/EndOfAct";
import { Sheet } from "../sheet/Sheet";
import { Inbox } from "./Inbox";

/** While it is cut off from a desk that showed no enemy, the figures that were told aloud stand. */
function seenFrom({ game, character, table }: SheetProps): Seen["seen"] {
  if (!table) return undefined;
  const { enemy } = table.view.board;
  if (!enemy) return { enemy: null, foe: table.online ? null : character.foe };
  const terror = enemy.mythos ? enemy.terror : game.rules.harm.default_terror;
  return { enemy: enemy.id, foe: { monster: null, threat: enemy.threat, terror } };
}

export function SeatedSheet(props: SheetProps) {
  const [seen, { ended, lent }] = [seenFrom(props), props.sheet.play.table];
  const game = useMemo(() => withLent(props.game, lent), [props.game, lent]);
  const send: SheetProps["send"] = (command) =>
    props.send(
      ["make-move", "apply-roll"].includes(command.type)
        ? Object.assign({ seen }, command)
        : command,
    );
  return (
    <>
      <Inbox {...props} />
      {ended ? (
        <div class="play">
          <div class="notice play-line">
            <span role="alert">
              The Keeper has ended the {capitalised(ended)}. Take your Experience, then begin the
              next.
            </span>
            <Button onClick={() => send({ type: "put-off-end" })}>Not now</Button>
          </div>
          <EndOfAct {...props} />
        </div>
      ) : (
        <Sheet {...props} game={game} send={send} />
      )}
    </>
  );
}
