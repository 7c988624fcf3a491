// Loaded only by a device at a live table, as Yjs and the cipher are not small.
import { WebsocketProvider } from "y-websocket";
import type { Invitation } from "./invitation";
import { socketAddress } from "./relays";
import { Room } from "./room";

/** Time for a second tab to catch up, so that the two do not write over one another. */
const MEND_AFTER_MS = 1000;
/** Time for the others to answer, before anyone is called absent. */
const SETTLE_MS = 2500;
/** A phone that has been away for longer may have lost its socket without being told. */
const NAP_MS = 5000;
const RENEW_MS = 15_000;

export interface Connection {
  room: Room;
  /** "on" while the relay answers. This browser's other windows are reached without it. */
  relay: () => "on" | "off" | "refused";
  /** False for the first moments, when silence means nothing. */
  settled: () => boolean;
  /** Who else is connected now: `DESK`, and seats' ids. */
  present: () => string[];
  close: () => void;
}

/** `onChange` is called when anything arrives, or anyone comes or goes. */
export function connect(invitation: Invitation, me: string, onChange: () => void): Connection {
  const room = new Room(invitation.key);
  const address = socketAddress(invitation.relay);
  const provider = new WebsocketProvider(address, invitation.room, room.doc, { connect: false });
  const { awareness } = provider;
  const timers: Partial<Record<"mend" | "settle", ReturnType<typeof setTimeout>>> = {};
  let [announced, hidden, refused] = [0, 0, false];

  // Whoever has seen a device go ignores it until it says so afresh.
  const presence = { sealed: [...room.seal("present", me)] };
  const announce = () => {
    announced = Date.now();
    awareness.setLocalState(presence);
  };
  const start = () => {
    provider.disconnect();
    announce();
    if (address) provider.connect();
    else provider.connectBc();
    clearTimeout(timers.settle);
    timers.settle = setTimeout(() => {
      timers.settle = undefined;
      onChange();
    }, SETTLE_MS);
  };

  room.doc.on("update", (_, origin) => {
    if (origin !== provider) return;
    onChange();
    timers.mend ??= setTimeout(() => {
      timers.mend = undefined;
      room.mend();
    }, MEND_AFTER_MS);
  });
  provider.on("sync", () => {
    refused = false;
    room.mend();
    announce();
    onChange();
  });
  // Otherwise those who stayed would count as gone until each next renewed its presence.
  provider.on("status", ({ status }) => {
    for (const client of awareness.meta.keys())
      if (status === "disconnected" && client !== awareness.clientID) awareness.meta.delete(client);
  });
  provider.on("closed", () => {
    refused = true;
    onChange();
  });
  awareness.on("change", ({ added, updated }: Record<string, number[]>, origin: unknown) => {
    if (origin === provider && (added?.length || updated?.length)) announce();
    onChange();
  });
  // A tab in the background still gets messages, though its timers hardly run.
  awareness.on("update", (_: unknown, origin: unknown) => {
    if (origin === provider && Date.now() - announced > RENEW_MS) announce();
  });

  const listening = new AbortController();
  const { signal } = listening;
  const woke = () => {
    if (document.hidden) hidden = Date.now();
    else if (hidden && Date.now() - hidden > NAP_MS) start();
  };
  addEventListener("pagehide", () => provider.disconnect(), { signal });
  addEventListener("pageshow", (event) => event.persisted && start(), { signal });
  addEventListener("online", start, { signal });
  document.addEventListener("visibilitychange", woke, { signal });
  start();

  return {
    room,
    relay: () => (provider.synced ? "on" : refused ? "refused" : "off"),
    settled: () => !timers.settle,
    present: () =>
      [...awareness.getStates()].flatMap(
        ([client, { sealed }]) =>
          (client !== room.doc.clientID && room.unseal("present", sealed)) || [],
      ),
    close() {
      listening.abort();
      for (const timer of Object.values(timers)) clearTimeout(timer);
      provider.destroy();
      room.doc.destroy();
    },
  };
}
