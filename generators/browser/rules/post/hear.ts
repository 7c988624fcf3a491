// Takes in a peer's mail: runs each new letter once, and drops those of ours that have arrived.
import type { Reducer } from "../commands";
import { messageOf } from "../json";
import { play, type Reversal } from "../play";
import {
  DESK,
  IN_FLIGHT,
  type Letter,
  type Peer,
  type Posting,
  type Receipt,
  withPeer,
} from "./post";
import { written } from "./write";

const REMEMBERED = 3 * IN_FLIGHT;
const NEWS_KEPT = 5;
const MOVED_ON = "The game has moved on since. Ask the GM to put it right.";

export interface Hearing {
  peer: string;
  letters: Letter[];
  receipts: Receipt[];
}

export function heard<G, S>(
  reducer: Reducer<G, S>,
  played: Posting<S>,
  mail: Hearing,
  stamp: string,
) {
  if (!played.post.peers[mail.peer]) return played;
  let next = played;
  for (const receipt of mail.receipts) next = delivered(reducer, next, mail.peer, receipt);
  for (const letter of mail.letters) {
    const peer = next.post.peers[mail.peer] as Peer;
    if (peer.heard.some(({ id }) => id === letter.id)) continue;
    const [result, answer] = obeyed(reducer, next, mail.peer, letter, stamp);
    const all = [...peer.heard, { id: letter.id, stamp: letter.stamp, ...answer }];
    const floor = [peer.floor, ...all.slice(0, -REMEMBERED).map((each) => each.stamp)].sort().pop();
    next = withPeer(result, mail.peer, { heard: all.slice(-REMEMBERED), floor });
  }
  return next;
}

function obeyed<G, S>(
  reducer: Reducer<G, S>,
  played: Posting<S>,
  from: string,
  letter: Letter,
  stamp: string,
): [Posting<S>, Pick<Receipt, "refusal" | "reply">] {
  const [{ place, floor }, id] = [played.post.peers[from] as Peer, `${from}:${letter.id}`];
  const { type, of } = letter.command as Reversal;
  try {
    if (letter.stamp <= floor) throw new Error("It came too late.");
    // The prefix lets a peer take back only its own commands.
    const command =
      type === "undo" || type === "redo"
        ? { type, of: `${from}:${of}` }
        : { ...(reducer.hear?.(letter.command) ?? { type: "" }), from: place };
    const result = written(reducer, played, { id, command }, stamp);
    const reply = result.log.find((entry) => entry.id === id)?.reply;
    return [result, reply ? { reply } : {}];
  } catch (error) {
    const known = played.log.some((entry) => entry.id === `${from}:${of}`);
    const idle = (played.post.peers[from] as Peer).heard.some((each) => each.id === of) && !known;
    // The cause would name a later entry of the desk's log, which may be a secret.
    const discreet = played.post.me === DESK && (type === "undo" || type === "redo");
    return [played, idle ? {} : { refusal: discreet ? MOVED_ON : messageOf(error) }];
  }
}

function delivered<G, S>(reducer: Reducer<G, S>, played: Posting<S>, to: string, receipt: Receipt) {
  const { out } = played.post.peers[to] as Peer;
  const letter = out.find(({ id }) => id === receipt.id);
  if (!letter) return played;
  const next = withPeer(played, to, { out: out.filter((each) => each !== letter) });
  const { refusal, reply = "" } = receipt;
  if (!refusal && !reply) return next;
  const { type, of } = letter.command as Reversal;
  const entry = played.log.find(({ id }) => id === (of ?? letter.id).replace(/\/\d+$/, ""));
  const what = `“${entry?.label ?? "A change"}”`;
  const failure = of ? `${what} could not be ${type}ne there.` : `${what} was refused there.`;
  const item = {
    id: letter.id,
    text: refusal ? `${failure} ${refusal}` : reply,
    refused: !!refusal,
  };
  const post = { ...next.post, news: [...next.post.news, item].slice(-NEWS_KEPT) };
  const alone = entry?.tell?.length === 1 && (to === DESK || entry.tell[0]?.to);
  if (!refusal || !of || !alone) return { ...next, post };
  // The two devices must agree, so what stands there stands here again.
  const command: Reversal = { type: type === "undo" ? "redo" : "undo", of: entry.id };
  try {
    return { ...play(reducer, next, { id: letter.id, command }), post };
  } catch {
    return { ...next, post };
  }
}
