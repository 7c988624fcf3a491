// Keeps one saved record and a live table in step, for as long as its tool is open.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../rules/commands";
import { asJson } from "../rules/json";
import type { Played } from "../rules/play";
import type { Post } from "../rules/post/post";
import { keyOf, newId, openVersioned, type RecordKind } from "../store/record";
import { dispatch, isSaved, notify, storage, subscribe } from "../store/storage";
import type { Connection } from "./connect";
import type { Device } from "./mail";
import { markTable } from "./marker";
import type { Room } from "./room";

/** Runs a command that the user did not give, and so cannot undo. Gives false if it is refused. */
export function runQuietly<C extends Command>(key: string, command: C): boolean {
  try {
    if (!dispatch(key, asJson({ id: newId(), command }))) return true;
  } catch {
    // Whatever a guest sends may be refused, and must break nothing.
    return false;
  }
  notify();
  return true;
}

/** "failed" if the table's code could not be fetched. It draws again whenever anything arrives. */
export function useConnection(
  invitation: Post["invitation"] | undefined,
  me: string,
  onChange?: (room: Room) => void,
): Connection | "failed" | undefined {
  const [[connection], show] = useState<[Connection | "failed" | undefined]>([undefined]);
  const latest = useRef(onChange);
  latest.current = onChange;
  useEffect(() => {
    if (!invitation) return;
    let made: Connection | undefined;
    let open = true;
    // Never inside Yjs's own transaction.
    const changed = () =>
      queueMicrotask(() => {
        if (!made || !open) return;
        latest.current?.(made.room);
        show([made]);
      });
    import("./connect")
      .then(({ connect }) => {
        made = open ? connect(invitation, me, changed) : undefined;
        changed();
      })
      .catch(() => show(["failed"]));
    return () => {
      open = false;
      made?.close();
      show([undefined]);
    };
  }, [invitation?.room, invitation?.key, invitation?.relay, me]);
  const old = typeof connection === "object" && connection.room.key !== invitation?.key;
  return old ? undefined : connection;
}

/** `turn` is `deskTurn` or `seatTurn`. It runs whenever the record or the room changes. */
export function useTable<S>(
  kind: RecordKind<Played<S>>,
  id: string,
  post: Post | undefined,
  turn: (room: Room, device: Device<S>) => void,
): Connection | "failed" | undefined {
  const key = keyOf(kind.name, id);
  const device: Device<S> = {
    now() {
      const stored = storage.records.get(key);
      return stored && openVersioned(kind, stored).value;
    },
    saved: () => isSaved(key),
    run: (command) => runQuietly(key, command),
  };
  // A room that has been replaced by a new invitation must hear no more.
  const take = (room: Room) =>
    device.now()?.post?.invitation.key === room.key && turn(room, device);
  const connection = useConnection(post?.invitation, post?.me ?? "", take);
  // `turn` holds the game, which the library can change.
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    if (typeof connection !== "object") return;
    const { room } = connection;
    return subscribe(() => queueMicrotask(() => room.doc.isDestroyed || latest.current(room)));
  }, [connection]);
  useEffect(() => void (post && markTable(key)), [storage.records.get(key)]);
  return connection;
}
