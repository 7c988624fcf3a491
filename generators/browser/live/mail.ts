// What goes in each of a room's pigeonholes. The desk writes the first three, and each seat its own.
//   view             what every player may see
//   character <id>   an entry of the roster, without its notes
//   to <seat>        the desk's letters and receipts
//   from <seat>      the seat's letters and receipts
//   sheet <seat>     the seat's character, without its notes
import * as v from "valibot";
import type { Command } from "../rules/commands";
import type { Played } from "../rules/play";
import { IN_FLIGHT, type Letter, type Peer, type Receipt } from "../rules/post/post";
import { letterSchema, receiptSchema } from "../store/post";
import type { Room } from "./room";

/** One record, as the table sees it. */
export interface Device<S> {
  /** With everything that has been sent to it, saved or not. */
  now: () => Played<S> | undefined;
  /** False while another tab might yet forestall a change, which therefore must not be told. */
  saved: () => boolean;
  /** Runs a command outside Undo. A refusal is dropped. */
  run: <C extends Command>(command: C) => void;
}

const mailSchema = v.object({
  letters: v.pipe(v.array(letterSchema), v.maxLength(IN_FLIGHT)),
  receipts: v.pipe(v.array(receiptSchema), v.maxLength(IN_FLIGHT)),
  /** From a seat, the place that it asks for. To one, the place that it has, or null if removed. */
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

export function takeMail<S>(device: Device<S>, id: string, mail: Mail | undefined): void {
  const peer = device.now()?.post?.peers[id];
  if (!peer || !mail) return;
  const letters = mail.letters.filter((letter) => !peer.heard.some(({ id }) => id === letter.id));
  const receipts = mail.receipts.filter((receipt) => peer.out.some(({ id }) => id === receipt.id));
  if (letters.length + receipts.length > 0)
    device.run({ type: "post-hear", peer: id, letters, receipts });
}

/** A character as others may see it. */
export function unnoted<C extends object>(character: C): Omit<C, "notes"> {
  const { notes: _notes, ...rest } = character as C & { notes?: string };
  return rest;
}
