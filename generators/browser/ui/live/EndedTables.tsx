import { useEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { type Hosted, hostedRooms, hostedSchema } from "../../live/hosted";
import { type Ending, roomOf } from "../../live/standing";
import { useConnection } from "../../live/use-table";
import { withId } from "../../rules/commands";
import { storage } from "../../store/storage";
import { readWebStorage, writeWebStorage } from "../../store/web-storage";
import type { PageContext } from "../campaign/context";

/** Draws nothing. While the GM's page is open, it tells whoever comes to a table that has ended. */
export function EndedTables({ game, plays }: Pick<PageContext, "game" | "plays">) {
  const memory = `hosted-1:${game.id}`;
  // A campaign that cannot be read has not been deleted.
  const kept = () => storage.trouble !== "blocked" && readWebStorage("localStorage", memory);
  const known = useRef(useMemo(() => v.parse(v.fallback(hostedSchema, []), kept()), []));
  const readable = known.current.filter(({ id }) => !withId(plays.aside, id));
  const { open, ended } = hostedRooms(readable, plays.all, Date.now());
  known.current = [...open, ...ended];
  const rooms = known.current.map(({ invitation }) => invitation.room).join();
  useEffect(() => void (rooms && writeWebStorage("localStorage", memory, known.current)), [rooms]);
  return (
    <>
      {ended.map((room) => (
        <Ended key={room.invitation.room} {...room} />
      ))}
    </>
  );
}

function Ended({ invitation, ending }: Hosted & { ending: Ending }) {
  const room = roomOf(useConnection(invitation, ""));
  useEffect(() => room?.put({ ended: ending }), [room, ending]);
  return null;
}
