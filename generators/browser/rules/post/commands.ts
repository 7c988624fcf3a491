import type { Reducer } from "../commands";
import { type Played, play, type Sent } from "../play";
import { type Hearing, heard } from "./hear";
import { DESK, type Post, type Posting, withPeer } from "./post";
import { written } from "./write";

/** These are never logged or undone. */
export type PostCommand =
  | { type: "post-open"; invitation: Post["invitation"]; me: string; claim?: string }
  | { type: "post-close" | "post-seen" }
  | { type: "post-link"; peer: string; place: string }
  | { type: "post-bar"; peer: string }
  | ({ type: "post-hear" } & Hearing);

/** As `play`, for a record that may be at a live table. */
export function playAndPost<G, S>(
  reducer: Reducer<G, S>,
  played: Played<S>,
  sent: Sent,
): Played<S> {
  const [{ post, ...unposted }, command] = [played, sent.command as PostCommand];
  if (command.type === "post-open") {
    const { invitation, me, claim = "" } = command;
    const kept = post?.me === me ? post : { peers: {}, barred: [], news: [] };
    const opened = { ...played, post: { ...kept, invitation, me, claim } };
    return me === DESK || kept === post ? opened : linked(opened, DESK, DESK);
  }
  if (!post) return command.type.startsWith("post-") ? played : play(reducer, played, sent);
  const posting = played as Posting<S>;
  switch (command.type) {
    case "post-close":
      return unposted;
    case "post-seen":
      return { ...played, post: { ...post, news: [] } };
    case "post-link":
      return post.peers[command.peer] ? played : linked(posting, command.peer, command.place);
    case "post-bar":
      return barred(posting, command.peer);
    case "post-hear":
      return heard(reducer, posting, command, sent.id);
    default:
      return written(reducer, posting, sent, sent.id);
  }
}

function barred<S>(played: Posting<S>, id: string): Posting<S> {
  const { [id]: gone, ...peers } = played.post.peers;
  return gone
    ? { ...played, post: { ...played.post, peers, barred: [...played.post.barred, id] } }
    : played;
}

/** A place has one seat, so a new phone takes it from the old. */
function linked<S>(played: Posting<S>, id: string, place: string): Posting<S> {
  const [old = ""] =
    Object.entries(played.post.peers).find(([, each]) => each.place === place) ?? [];
  return withPeer(barred(played, old), id, { place, out: [], heard: [], floor: "" });
}
