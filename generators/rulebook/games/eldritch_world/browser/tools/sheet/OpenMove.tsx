import { capitalised } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { usesLeft } from "../../rules/moves";
import type { Move } from "../../types";
import { Bands, Gist } from "../MoveText";
import type { SheetProps } from "../props";
import { MoveRoller } from "../roller/MoveRoller";
import { Count } from "./Count";
import { Magazines } from "./Gear";

/** Whether using it changes any count. Other unrolled Moves simply hold. */
export const isUsable = (move: Move): boolean =>
  move.limit !== null || Object.values(move.on_use).some(Boolean);

export function OpenMove(props: SheetProps & { move: Move; open: (slug: string | null) => void }) {
  const { game, sheet, character: who, send, move, open } = props;
  const left = usesLeft(move, who.used);
  return (
    <section class="stack open-roll" aria-label={move.name}>
      <div class="open-roll__head">
        <h3 tabIndex={-1}>{move.name}</h3>
        <Button onClick={() => open(null)}>All Moves</Button>
      </div>
      {move.roll || isUsable(move) ? (
        <MoveRoller game={game} seat={sheet} send={send} move={move} go={open}>
          <Gist move={move} />
        </MoveRoller>
      ) : (
        <Gist move={move} />
      )}
      {move.limit && left !== 0 && (
        <p>
          {left} of {move.limit.uses} left this {capitalised(move.limit.per)}.
        </p>
      )}
      {(move.rerolls.length > 0 || move.on_use.ignore_damage) && (
        <p class="muted">
          Your rolls offer this when it applies. Use it here only for dice rolled elsewhere, or for
          the Keeper's own Moves.
        </p>
      )}
      {move.on_use.ammo > 0 && <Magazines {...props} />}
      {move.on_use.supplies > 0 && <Count {...props} what="supplies" />}
      {move.roll && (
        <details>
          <summary>What each result means</summary>
          <Gist move={move} />
          <Bands move={move} />
        </details>
      )}
    </section>
  );
}
