import { sum } from "@common/rules/sum";
import type { AchtungCthulhu, Rules } from "../types";

/** The GM is not one of the players. */
export const openingPool = (rules: Rules, players: number): number =>
  players * rules.threat.per_player;

/** The price of so many foes of each tier, as in `{ trooper: 3 }`. */
export const reinforcements = (game: AchtungCthulhu, foes: Record<string, number>): number =>
  sum(Object.entries(foes).map(([tier, count]) => (game.tiers[tier]?.threat ?? 0) * count));
