// How far apart two figures are.
import type { AchtungCthulhu } from "../types";
import { bands } from "./attacks";

type Zone = { id: string; joins?: string[] };

/** Where no map joins two zones, `band` is only the least that it can be. */
export interface Distance {
  band: string;
  known: boolean;
}

function zonesApart(zones: Zone[], from: string, to: string): number | undefined {
  const steps = new Map([[from, 0]]);
  for (const [here, count] of steps)
    for (const { id, joins = [] } of zones)
      for (const next of id === here ? joins : joins.includes(here) ? [id] : [])
        if (!steps.has(next) && zones.some((zone) => zone.id === next)) steps.set(next, count + 1);
  return steps.get(to);
}

/** Nothing is known of a figure that is in no zone. */
export function distanceOf(game: AchtungCthulhu, zones: Zone[], from = "", to = "") {
  if (!from || !to) return undefined;
  const apart = zonesApart(zones, from, to);
  const within = bands(game).filter((band) => (game.ranges[band]?.zones ?? 0) <= (apart ?? 1));
  return { band: within.at(-1) ?? "", known: apart !== undefined } satisfies Distance;
}
