// What a live table adds to a saved sheet, and to a saved campaign.
import * as v from "valibot";
import { lent } from "./lent";
import { aid, harm, openRoll, track } from "./letters";

const [text, whole] = [v.string(), v.pipe(v.number(), v.integer())];

export type AtSeat = v.InferOutput<typeof atSeat>;
export const atSeat = v.strictObject({
  /** The Keeper's Dread, and allies' help, that wait for the next roll. */
  penalty: v.optional(whole, 0),
  help: v.optional(whole, 0),
  /** What waits for the player's Apply. */
  offers: v.optional(
    v.array(v.union([v.strictObject({ id: text, harm }), v.strictObject({ id: text, aid })])),
    [],
  ),
  /** What allies have done for this sheet, until it is needed or the Conflict or Scene ends. */
  rerolls: v.optional(v.array(v.strictObject({ id: text, why: text, move: text })), []),
  saves: v.optional(v.array(v.strictObject({ id: text, why: text, track })), []),
  /** What this sheet's last Move does for an ally, until the player says which. */
  giving: v.nullish(aid, null),
  /** The monsters' Moves that only the desk had. */
  lent: v.optional(v.array(lent), []),
  /** What the Keeper has ended, and the player has yet to take Experience for. */
  ended: v.nullish(v.picklist(["act", "chapter"]), null),
});

export const SHOWN = ["nothing", "figures", "name"] as const;

export type AtDesk = v.InferOutput<typeof atDesk>;
export const atDesk = v.strictObject({
  /** What the players see of the enemy. */
  shown: v.picklist(SHOWN),
  /** Dread that is paid and not yet rolled against, by id in the roster. */
  penalties: v.record(text, whole),
  rolls: v.array(v.strictObject({ from: text, roll: openRoll })),
});

export const QUIET: AtDesk = { shown: "figures", penalties: {}, rolls: [] };
