import { useEffect, useRef, useState } from "preact/hooks";
import { same } from "../../../store/json";
import type { Table } from "./attempt";

/**
 * The table as it was when a result was applied, since applying changes the Actor that the result
 * was read from. It is let go if the Actor changes back, so that an undone result can be mended.
 */
export function useApplied({ actor }: Table) {
  const [applied, setApplied] = useState<Table>();
  const changed = useRef(false);
  useEffect(() => {
    if (!applied) changed.current = false;
    else if (!same(applied.actor, actor)) changed.current = true;
    else if (changed.current) setApplied(undefined);
  }, [applied, actor]);
  return [applied, setApplied] as const;
}
