import type { AchtungCthulhu, Rules } from "../types";
import { gainOf } from "./prices";

/** The pool after banking. What does not fit is lost. */
export const bank = (rules: Rules, pool: number, unspent: number): number =>
  Math.min(pool + unspent, rules.momentum.max);

/** Pays with up to `momentum`, and makes up the rest by adding Threat. */
export function pay(game: AchtungCthulhu, cost: number, momentum: number) {
  const paid = Math.min(cost, momentum);
  return { momentum: paid, threat: (cost - paid) * gainOf(game, "paying-with-threat") };
}
