// Loaded only by a device at a live table, as Yjs and the cipher are not small.
import { WebsocketProvider } from "y-websocket";
import type { Post } from "../rules/post/post";
import { Room } from "./room";

/** Time for a second tab to catch up, so that the two do not write over one another. */
const MEND_AFTER_MS = 1000;

export interface Connection {
  room: Room;
  /** Whether the relay is answering. This browser's other windows are reached without it. */
  online: () => boolean;
  /** Who else is connected now: `DESK`, and seats' ids. */
  present: () => string[];
  close: () => void;
}

/** `onChange` is called when anything arrives, or anyone comes or goes. */
export function connect(
  invitation: Post["invitation"],
  me: string,
  onChange: () => void,
): Connection {
  const room = new Room(invitation.key);
  const provider = new WebsocketProvider(invitation.relay, invitation.room, room.doc, {
    connect: false,
  });
  const { awareness } = provider;
  let mending: ReturnType<typeof setTimeout> | undefined;
  room.doc.on("update", (_, origin) => {
    if (origin !== provider) return;
    onChange();
    mending ??= setTimeout(() => {
      mending = undefined;
      room.mend();
    }, MEND_AFTER_MS);
  });
  provider.on("sync", () => {
    room.mend();
    onChange();
  });
  awareness.on("change", onChange);
  awareness.setLocalState({ sealed: [...room.seal("present", me)] });
  if (invitation.relay) provider.connect();
  else provider.connectBc();
  return {
    room,
    online: () => provider.synced,
    present: () =>
      [...awareness.getStates()].flatMap(
        ([client, { sealed }]) =>
          (client !== room.doc.clientID && room.unseal("present", sealed)) || [],
      ),
    close() {
      clearTimeout(mending);
      provider.destroy();
      room.doc.destroy();
    },
  };
}
