// A character keeps its table's house rules when it leaves, and says so, until its player drops them.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { commonView } from "../../live/view";
import { nameOf } from "../../rules/campaign/state";
import { keyOf } from "../../store/record";
import { dropWebStorage, readWebStorage, writeWebStorage } from "../../store/web-storage";
import { Button } from "../Button";
import type { CharacterContext } from "../characters/kit";
import type { Seat } from "./use-seat";

const KEPT = v.fallback(v.optional(v.pick(commonView, ["name", "rules"])), undefined);

/** Gives the notice, if one is due. */
export function useKeptRules({ records, playBy }: CharacterContext, id: string, seat?: Seat) {
  const memory = `table-rules-1:${keyOf(records.kind.name, id)}`;
  const view = seat?.table?.view;
  const now = view && { name: view.name, rules: view.rules };
  const [dropped, redraw] = useState({});
  const kept = useMemo(() => {
    if (now && Object.keys(now.rules).length > 0) writeWebStorage("localStorage", memory, now);
    else if (now) dropWebStorage("localStorage", memory);
    return now ?? v.parse(KEPT, readWebStorage("localStorage", memory));
  }, [JSON.stringify(now), dropped]);
  useLayoutEffect(() => {
    playBy?.(kept && { rules: kept.rules, seated: Boolean(now) });
    return () => playBy?.(undefined);
  }, [kept]);
  if (seat || !kept) return null;
  const drop = () => {
    dropWebStorage("localStorage", memory);
    redraw({});
  };
  return (
    <div class="notice play-line">
      <span>This character keeps the house rules of {nameOf(kept, "campaign")}.</span>
      <Button onClick={drop}>Drop them</Button>
    </div>
  );
}
