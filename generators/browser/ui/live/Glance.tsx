import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { STANDINGS } from "../../live/standing";
import type { LogEntry } from "../../rules/play";
import { DESK } from "../../rules/post/post";
import { joined } from "../../rules/words";
import type { TableKit } from "./kit";
import type { Seat } from "./use-seat";

const SLOW_MS = 1500;

interface Props {
  kit: TableKit;
  seat: Seat;
  open: boolean;
  onTurn: (open: boolean) => void;
}

/** The pools, in the place of a seated sheet's title, so that they take no room from a roll. */
export function Glance({ kit, seat: { table, standing, over }, open, onTurn }: Props) {
  return (
    <button
      type="button"
      class="live__glance"
      data-standing={over ? "cut" : standing}
      aria-expanded={open}
      onClick={() => onTurn(!open)}
    >
      <span class={table ? "visually-hidden" : undefined}>Live table</span>
      {table &&
        kit.glance(table.view, table.place).map(([name, figure]) => (
          <span key={name}>
            {" "}
            {name} <strong>{figure}</strong>
          </span>
        ))}
    </button>
  );
}

/** The line under it: any trouble, or else the table's news if that came after the sheet's own. */
export function useHeadline(seat: Seat | undefined, [newest]: LogEntry[]): string | undefined {
  const [fed] = seat?.table?.view.feed ?? [];
  const [line, setLine] = useState<string>();
  const first = useRef(true);
  useLayoutEffect(() => setLine(fed?.text), [fed?.id]);
  useLayoutEffect(() => {
    const theirs = newest?.id.startsWith(`${DESK}:`) && !newest.undone;
    if (!first.current) setLine(theirs ? newest?.line || newest?.label : undefined);
    first.current = false;
  }, [newest?.id, newest?.undone]);
  // A desk that has just gone to sleep still seems present, and only its silence tells.
  const out = seat?.pending ?? [];
  const [slow, setSlow] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(out[0]?.id), SLOW_MS);
    return () => clearTimeout(timer);
  }, [out[0]?.id]);
  if (!seat || seat.over) return undefined;
  const waiting = out.length;
  if (seat.standing === "live" && slow && slow === out[0]?.id) return `${waiting} pending`;
  if (seat.standing === "live") return seat.table ? line : "Waiting for a seat…";
  return joined([STANDINGS[seat.standing], waiting && `${waiting} pending`]);
}
