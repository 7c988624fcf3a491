// Commands between the devices of a live table. A record keeps the letters that it has yet to
// deliver and the ones that it has heard, apart from its state, so that Undo rewinds neither.
import type { Command } from "../commands";
import type { Played } from "../play";

/** What a seat calls its one peer. */
export const DESK = "desk";
/** How many letters to one peer are on their way at once. */
export const IN_FLIGHT = 20;

export interface Letter {
  id: string;
  /** Sorts by when it was written. */
  stamp: string;
  command: Command;
}

export interface Receipt {
  id: string;
  stamp: string;
  refusal?: string;
  reply?: string;
}

export interface Peer {
  /** What commands call it: for a seat, its id in the roster. */
  place: string;
  out: Letter[];
  heard: Receipt[];
  /** The latest stamp that has been dropped from `heard`. Nothing so old is run again. */
  floor: string;
}

export interface Post {
  invitation: { room: string; key: string; relay: string };
  /** A seat's own id, or `DESK`. */
  me: string;
  /** The roster's entry that a seat asks for, if it is taking one over. */
  claim: string;
  peers: Record<string, Peer>;
  /** Seats that were removed. */
  barred: string[];
  /** What came of letters, until the user has seen it. */
  news: { id: string; text: string; refused: boolean }[];
}

export type Posting<S> = Played<S> & { post: Post };

export const withPeer = <S>(played: Posting<S>, id: string, change: Partial<Peer>): Posting<S> => {
  const { post } = played;
  const peer = { ...(post.peers[id] as Peer), ...change };
  return { ...played, post: { ...post, peers: { ...post.peers, [id]: peer } } };
};
