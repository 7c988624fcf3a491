// A player's side of a live table. The sheet stays this device's own.
import { DESK } from "../rules/post/post";
import { type Device, mailFor, readMail, takeMail, unnoted } from "./mail";
import type { Room } from "./room";

/** Takes in what the desk has sent, then publishes what is saved. Safe to repeat at any time. */
export function seatTurn<S extends { character: object }>(room: Room, device: Device<S>): void {
  const me = device.now()?.post?.me;
  const mail = readMail(room, `to ${me}`);
  takeMail(device, DESK, mail);
  const { state, post } = device.now() ?? {};
  const desk = post?.peers[DESK];
  if (!state || !desk || !device.saved() || mail?.place === null) return;
  room.put({
    [`from ${me}`]: mailFor(desk, mail, post.claim),
    [`sheet ${me}`]: unnoted(state.character),
  });
}

/** Tells the desk that the place is free. */
export const leave = (room: Room, me: string): void =>
  room.put({ [`from ${me}`]: { letters: [], receipts: [], place: null } });
