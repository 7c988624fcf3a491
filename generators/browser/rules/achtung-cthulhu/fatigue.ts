import type { AchtungCthulhu } from "../../types/achtung-cthulhu";

/** The size of a track that is `rested` long without Fatigue. */
export const maximum = (rules: AchtungCthulhu["rules"], rested: number, fatigue: number): number =>
  Math.max(rested - fatigue * rules.stress.per_fatigue, 0);
