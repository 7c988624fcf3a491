// A sheet's place at a live table.
import { useEffect, useMemo } from "preact/hooks";
import { readMail } from "../../live/mail";
import { leave, seatTurn } from "../../live/seat";
import { asEnding, faultOf, roomOf, type Standing, standingOf } from "../../live/standing";
import { runQuietly, useTable } from "../../live/use-table";
import type { Played } from "../../rules/play";
import { DESK, type Letter, type Post } from "../../rules/post/post";
import type { Sheet } from "../../rules/sheet";
import type { Character } from "../../store/character/schema";
import { keyOf } from "../../store/record";
import { readWebStorage, writeWebStorage } from "../../store/web-storage";
import type { CharacterContext } from "../characters/kit";
import type { AtTable } from "./kit";
import { useReceiving } from "./use-receiving";
import { useView } from "./use-view";

export interface Seat {
  key: string;
  post: Post;
  standing: Standing;
  /** What the desk has yet to answer. */
  pending: Letter[];
  /** Nothing until the desk has given it a place, or once it has lost it. */
  table?: AtTable;
  /** Why the desk will hear no more from it. */
  over?: "closed" | "replaced" | "removed";
  faults: (string | undefined)[];
  lacking?: string;
  leave: () => void;
}

export function useSeat(
  { kit, format: { game }, records }: CharacterContext,
  id: string,
  { post }: Played<Sheet<Character>>,
): Seat | undefined {
  const link = useTable(records.kind, id, post, seatTurn);
  const [room, key, memory] = [roomOf(link), keyOf(records.kind.name, id), `last-view:${game.id}`];

  // A sheet that is reloaded while it is cut off plays on with what it last saw.
  const last = useMemo(() => {
    const kept = Object(readWebStorage("localStorage", memory));
    return post && kept.me === post.me ? kept : {};
  }, [post?.me]);
  const mail = room && readMail(room, `to ${post?.me}`);
  const [sent, place] = [room?.get("view") ?? last.sent, mail ? mail.place : last.place];
  const [at, said] = [post?.invitation.room, room?.get("ended")];
  const ended = asEnding(said === undefined && last.at === at ? last.ended : said);
  useEffect(() => {
    if (post && (sent || ended))
      writeWebStorage("localStorage", memory, { me: post.me, at, sent, place, ended });
  }, [sent, place, ended]);
  const { view, skew, lacking } = useView(sent, room, kit.table, game);
  const gone = place === null || ended === "closed";
  const unkept = useReceiving(gone ? undefined : room, view, game.id);

  if (!post) return undefined;
  const standing = standingOf(link);
  const over = place === null ? "removed" : ended;
  const pending = post.peers[DESK]?.out ?? [];
  const commands = pending.map(({ command }) => command);
  const online = standing === "live" && !over;
  const placed = view && typeof place === "string" && (!over || over === "replaced");
  const turnedAway = room?.get(`refused ${post.me}`);
  return {
    key,
    post,
    standing,
    pending,
    over,
    table: placed ? { view, place, online, pending: commands } : undefined,
    faults: [faultOf(link), skew, unkept, typeof turnedAway === "string" ? turnedAway : undefined],
    lacking,
    leave() {
      if (room) leave(room, post.me);
      runQuietly(key, { type: "post-close" });
    },
  };
}
