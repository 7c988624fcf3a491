import type { Reducer } from "../commands";
import { play, type Reversal, type Sent } from "../play";
import { type Posting, withPeer } from "./post";

/** Runs a command, and writes the letters that it, or its undoing, owes to other devices. */
export function written<G, S>(
  reducer: Reducer<G, S>,
  played: Posting<S>,
  sent: Sent,
  stamp: string,
) {
  const result = play(reducer, played, sent);
  if (result === played) return played;
  const { type, of } = sent.command as Reversal;
  const reversal = type === "undo" || type === "redo";
  const entry = (reversal ? played : result).log.find(({ id }) => id === (reversal ? of : sent.id));
  let next = { ...result, post: played.post };
  for (const [index, { to, command }] of (entry?.tell ?? []).entries()) {
    const taken: Reversal = { type, of: `${of}/${index}` };
    const letter = { id: `${sent.id}/${index}`, stamp, command: reversal ? taken : command };
    for (const [id, { place, out }] of Object.entries(next.post.peers))
      if ((to ?? place) === place) next = withPeer(next, id, { out: [...out, letter] });
  }
  return next;
}
