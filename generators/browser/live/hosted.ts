// The rooms that a GM's device has opened. A relay forgets, and a seat may be cut off as its table
// ends, so the device goes on saying what became of each.
import * as v from "valibot";
import type { Played } from "../rules/play";
import { invitationSchema } from "../store/post";
import type { Ending } from "./standing";

export const REMEMBERED_MS = 30 * 24 * 3_600_000;
/** Each takes a connection. */
export const MOST_ENDED = 3;

export const hostedSchema = v.array(
  v.object({ id: v.string(), invitation: invitationSchema, until: v.number() }),
);
export type Hosted = v.InferOutput<typeof hostedSchema>[number];

type Desk = { id: string; value: Played<{ archived: boolean }> };

/** An archived campaign's table is closed, until it is brought back. */
export const postOf = ({ state, post }: Desk["value"]) => (state.archived ? undefined : post);

/** The rooms that are open now, and the latest to have ended, whether by a tap, Undo or a restore. */
export function hostedRooms(known: Hosted[], desks: Desk[], now: number) {
  const open = desks.flatMap(({ id, value }): Hosted[] => {
    const post = postOf(value);
    return post ? [{ id, invitation: post.invitation, until: now + REMEMBERED_MS }] : [];
  });
  const ended = known
    .filter(
      ({ invitation: { room }, until }, at) =>
        until > now &&
        ![...open, ...known.slice(0, at)].some(({ invitation }) => invitation.room === room),
    )
    .slice(0, MOST_ENDED)
    .map((room): Hosted & { ending: Ending } => ({
      ...room,
      ending: open.some(({ id }) => id === room.id) ? "replaced" : "closed",
    }));
  return { open, ended };
}
