// How a device stands with its table, in the words that it shows.
import { DESK } from "../rules/post/post";
import type { Connection } from "./connect";

export type Link = Connection | "failed" | undefined;

/** Why a room is no longer in use. */
export type Ending = "closed" | "replaced";

export const roomOf = (link: Link) => (typeof link === "object" ? link.room : undefined);

export const asEnding = (ended: unknown): Ending | undefined =>
  ended === "closed" || ended === "replaced" ? ended : undefined;

export const STANDINGS = {
  live: "Connected",
  connecting: "Connecting…",
  away: "GM away",
  cut: "Cut off",
};
export type Standing = keyof typeof STANDINGS;

/** For a seat or a spectator. */
export function standingOf(link: Link): Standing {
  if (typeof link !== "object") return link ? "cut" : "connecting";
  if (link.present().includes(DESK)) return "live";
  if (!link.settled()) return "connecting";
  return link.relay() === "on" ? "away" : "cut";
}

export const OTHER_BUILD =
  "This device and another at the table have different versions of this site. " +
  "Reload both, and tap Update wherever it is offered.";

/** What will not mend itself, with what to do about it. */
export function faultOf(link: Link): string | undefined {
  if (link === "failed")
    return "The live table did not load. Check your connection, then reload the page.";
  if (link?.relay() === "refused")
    return "The relay has turned this table away. The GM should make a new invitation.";
  if (link?.room.otherFormat) return OTHER_BUILD;
  if (link?.room.oversized.size)
    return "Something here is too long to send to the table. Shorten the longest texts, other than notes.";
  return undefined;
}
