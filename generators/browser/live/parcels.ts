// What the desk sends of its library, each in a pigeonhole of its own, so that play resends none.
import { type Props, piecesOf } from "../rules/adventure/typeset";
import type { View } from "./view";

/** Together with the view and twelve seats, these stay under a room's 1,000,000 bytes. */
export const PARCEL_BYTES = 180_000;
export const ITEM_HOLES = ["library 1", "library 2", "library 3"];
export const EXHIBITS_HOLE = "exhibits";

export const bytesOf = (value: unknown): number =>
  new TextEncoder().encode(JSON.stringify(value)).length + 1;

/** Only what is being shown, as players may see it, and the newest first while there is room. */
export function shownProps(props: Props, shown: View["exhibits"]): Props {
  const sent = { handouts: {}, maps: {} } as Required<Props>;
  let room = PARCEL_BYTES;
  for (const exhibit of shown) {
    const pieces = piecesOf(props, exhibit, "players") ?? null;
    const size = bytesOf([exhibit.id, pieces]) + 20;
    if (size > room) continue;
    room -= size;
    if (exhibit.kind === "map") sent.maps[exhibit.id] = { players: pieces };
    else sent.handouts[exhibit.id] = pieces;
  }
  return sent;
}
