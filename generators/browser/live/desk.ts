// The desk's side of a live table. It is the one authority: seats only ask.
import { isMapping, type Mapping, same } from "../rules/json";
import type { Played } from "../rules/play";
import { type Device, mailFor, readMail, takeMail, unnoted } from "./mail";
import type { Room } from "./room";

export const MOST_SEATS = 12;

const FULL = `The table is full, with ${MOST_SEATS} seats. Ask the GM to free one.`;
const UNREAD =
  "The GM’s desk cannot read this character. Reload both, and tap Update wherever it is offered.";

export interface Seating {
  roster: { id: string; character: { name: string } }[];
}

/** Takes in what the seats have sent, then publishes what is saved. Safe to repeat at any time. */
export function deskTurn<S extends Seating>(
  room: Room,
  device: Device<S>,
  viewOf: (played: Played<S>) => unknown,
): void {
  const { state, post } = device.now() ?? {};
  // Otherwise its sheet would put a dismissed character straight back.
  for (const [peer, { place }] of Object.entries(post?.peers ?? {}))
    if (!state?.roster.some(({ id }) => id === place)) device.run({ type: "post-bar", peer });
  // Undo can bring back a campaign whose seats were told that it had gone.
  const values: Mapping = { ended: null };
  for (const name of room.names("from ")) {
    const seat = name.slice("from ".length);
    const [mail, sheet] = [readMail(room, name), room.get(`sheet ${seat}`)];
    if (!mail || !isMapping(sheet) || !/^[a-z\d]{12,30}$/.test(seat)) continue;
    if (mail.place === null) device.run({ type: "post-bar", peer: seat });
    else values[`refused ${seat}`] = admit(device, seat, mail.place, sheet) ?? null;
    takeMail(device, seat, mail);
  }
  const played = device.now();
  if (!played?.post || !device.saved()) return;
  values.view = viewOf(played);
  for (const { id, character } of played.state.roster)
    values[`character ${id}`] = unnoted(character);
  for (const [seat, peer] of Object.entries(played.post.peers))
    values[`to ${seat}`] = mailFor(peer, readMail(room, `from ${seat}`), peer.place);
  for (const seat of played.post.barred)
    values[`to ${seat}`] = { letters: [], receipts: [], place: null };
  room.put(values);
}

/** Gives a new seat its place, and keeps the roster up with its sheet. Says why, if it cannot. */
function admit<S extends Seating>(
  device: Device<S>,
  seat: string,
  claim: string,
  sheet: Mapping,
): string | undefined {
  const { state, post } = device.now() ?? {};
  if (!state || !post || post.barred.includes(seat)) return undefined;
  const taken = Object.values(post.peers).map(({ place }) => place);
  const place =
    post.peers[seat]?.place ??
    state.roster.find(({ id }) => id === claim)?.id ??
    state.roster.find(({ id, character }) => character.name === sheet.name && !taken.includes(id))
      ?.id ??
    seat;
  if (!taken.includes(place) && taken.length >= MOST_SEATS) return FULL;
  const known: Mapping = state.roster.find(({ id }) => id === place)?.character ?? {};
  const values = Object.entries(unnoted(sheet)).filter(([key, value]) => !same(known[key], value));
  const follow = { type: "follow-sheet", place, values: Object.fromEntries(values) };
  if (values.length > 0 && !device.run(follow)) return UNREAD;
  if (!post.peers[seat] && device.now()?.state.roster.some(({ id }) => id === place))
    device.run({ type: "post-link", peer: seat, place });
  return undefined;
}
