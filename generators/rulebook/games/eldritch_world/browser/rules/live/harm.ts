// A loss that the Keeper sends to a sheet.
import type { Rules } from "../../types";
import { escalateLimit } from "../dread";
import type { Harm } from "./letters";

export const whole = (rules: Rules, { base, spent }: Omit<Harm, "track">): number =>
  base + spent * rules.dread.escalate_per_dread;

/** A base of 0 stands for a loss that has just been applied, and is already out of `now`. */
export const roomToEscalate = (rules: Rules, now: number, base: number): number =>
  base > 0 ? escalateLimit(rules, now, base) : escalateLimit(rules, now + 1, 1);

/** Escalating must leave them standing, whatever they have lost since it was sent. */
export const suffered = (rules: Rules, now: number, { base, spent }: Harm): number =>
  whole(rules, { base, spent: Math.min(spent, roomToEscalate(rules, now, base)) });
