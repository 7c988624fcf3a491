import { useState } from "preact/hooks";
import type { Standing } from "../../live/standing";
import type { View } from "../../live/view";
import { nameOf } from "../../rules/campaign/state";
import type { LogEntry, Reversal } from "../../rules/play";
import type { Letter } from "../../rules/post/post";
import { Button } from "../Button";
import type { CharacterContext } from "../characters/kit";
import { useChange } from "../useChange";
import { Cautions } from "./Cautions";
import { unheardWords } from "./Leave";
import { PlayersView } from "./PlayersView";
import type { Seat } from "./use-seat";

const OVER = {
  closed: "The GM has closed the table.",
  removed: "This seat was removed, or taken over on another device.",
  replaced: "The GM has made a new invitation. Open it to carry on at the table.",
};

const MEANINGS: Record<Standing, string> = {
  live: "",
  connecting: "Connecting…",
  away: "The GM’s desk is asleep, or on another page. Play on: it will catch up. If the game is over, tap Leave the table in the menu.",
  cut: "This device cannot reach the table. Play on: it keeps trying, and will catch up.",
};

interface Props {
  context: CharacterContext;
  seat: Seat;
  /** The character's, which a phone's head cuts short. */
  name: string;
  log: LogEntry[];
  open: boolean;
  onTurn: (open: boolean) => void;
}

/** Above a seated sheet: whatever needs seeing to and, when it is open, the whole players' view. */
export function SeatPanel({ context: { kit, format }, seat, name, log, open, onTurn }: Props) {
  const { table, over, standing, pending } = seat;
  if (over)
    return (
      <div class="notice play-line">
        <span role="alert">
          {OVER[over]} Your character stays on this device. {unheardWords(seat)}
        </span>
        <Button onClick={seat.leave}>{over === "replaced" ? "Leave instead" : "OK"}</Button>
      </div>
    );
  const labelOf = ({ id, command }: Letter) => {
    const { type, of = id } = command as Reversal;
    const entry = log.find((each) => each.id === of.replace(/\/\d+$/, ""));
    return `${type === "undo" ? "Undo: " : ""}${entry?.label ?? "A change"}`;
  };
  return (
    <>
      <Cautions of={[...seat.faults, open ? seat.lacking : undefined]} />
      {table && <JustShown exhibits={table.view.exhibits} open={open} onTurn={onTurn} />}
      {open && (
        <section class="live live--seat panel stack" aria-label="Live table">
          <div class="play-line">
            <h3>{table ? nameOf(table.view, "campaign") : "Live table"}</h3>
            <Button label="Hide the table" onClick={() => onTurn(false)}>
              Hide
            </Button>
          </div>
          <p class="muted">You are playing {name}.</p>
          {standing !== "live" && (
            <p class="notice">
              {MEANINGS[standing]}
              {pending.length > 0 && ` Pending: ${pending.map(labelOf).join(", ")}.`}
            </p>
          )}
          {table && <PlayersView game={format.game} kit={kit.table} {...table} />}
        </section>
      )}
    </>
  );
}

/** The line of news is soon replaced, and does not say where to look. */
function JustShown(props: Pick<Props, "open" | "onTurn"> & Pick<View, "exhibits">) {
  const { exhibits, open, onTurn } = props;
  const [seen, setSeen] = useState(exhibits.length);
  useChange(open ? -1 : exhibits.length, (before) =>
    setSeen(open || before < 0 ? exhibits.length : Math.min(seen, exhibits.length)),
  );
  if (open || exhibits.length <= seen) return null;
  return (
    <Button look="primary" onClick={() => onTurn(true)}>
      Look at the {exhibits[0]?.kind}
    </Button>
  );
}
