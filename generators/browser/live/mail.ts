// What goes in each of a room's pigeonholes. Each seat writes its own last two, and the desk the rest.
//   view             what every player may see
//   character <id>   an entry of the roster, without its notes
//   library <n>      the campaign's public items from the desk's library: see `parcels.ts`
//   exhibits         what is being shown of an installed adventure
//   to <seat>        the desk's letters and receipts
//   refused <seat>   why the desk cannot take that seat's sheet, or null
//   ended            why the room is no longer in use, or null: see `hosted.ts`
//   from <seat>      the seat's letters and receipts
//   sheet <seat>     the seat's character, without its notes
import * as v from "valibot";
import type { Command } from "../rules/commands";
import type { Played } from "../rules/play";
import {
  DESK,
  IN_FLIGHT,
  type Letter,
  type Peer,
  type Post,
  type Receipt,
} from "../rules/post/post";
import { letterSchema, receiptSchema } from "../store/post";
import type { Room } from "./room";

/** One record, as the table sees it. */
export interface Device<S> {
  /** With everything that has been sent to it, saved or not. */
  now: () => Played<S> | undefined;
  /** False while another tab might yet forestall a change, which therefore must not be told. */
  saved: () => boolean;
  /** Runs a command outside Undo. Gives false if it is refused. */
  run: <C extends Command>(command: C) => boolean;
}

const mailSchema = v.object({
  letters: v.pipe(v.array(letterSchema), v.maxLength(IN_FLIGHT)),
  receipts: v.pipe(v.array(receiptSchema), v.maxLength(IN_FLIGHT)),
  /** The place that a seat asks for, or has been given. Null once it has left, or been removed. */
  place: v.nullable(v.pipe(v.string(), v.maxLength(100))),
});
export type Mail = { letters: Letter[]; receipts: Receipt[]; place: string | null };

export function readMail(room: Room, name: string): Mail | undefined {
  const { success, output } = v.safeParse(mailSchema, room.get(name));
  return success ? output : undefined;
}

/** Our mail for a peer, which answers what is in theirs. */
export const mailFor = ({ out, heard }: Peer, theirs: Mail | undefined, place: string): Mail => ({
  letters: out.slice(0, IN_FLIGHT),
  receipts: heard.filter(({ id }) => theirs?.letters.some((letter) => letter.id === id)),
  place,
});

const newTo = (peer: Peer, mail: Mail | undefined) =>
  (mail?.letters ?? []).filter((letter) => !peer.heard.some(({ id }) => id === letter.id));

/** How many letters wait in the room for this record. */
export const unheard = (room: Room, { me, peers }: Post): number =>
  Object.entries(peers).flatMap(([id, peer]) =>
    newTo(peer, readMail(room, me === DESK ? `from ${id}` : `to ${me}`)),
  ).length;

export function takeMail<S>(device: Device<S>, id: string, mail: Mail | undefined): void {
  const peer = device.now()?.post?.peers[id];
  if (!peer || !mail) return;
  const letters = newTo(peer, mail);
  const receipts = mail.receipts.filter((receipt) => peer.out.some(({ id }) => id === receipt.id));
  if (letters.length + receipts.length > 0)
    device.run({ type: "post-hear", peer: id, letters, receipts });
}

/** A character as others may see it. */
export function unnoted<C extends object>(character: C): Omit<C, "notes"> {
  const { notes: _notes, ...rest } = character as C & { notes?: string };
  return rest;
}
