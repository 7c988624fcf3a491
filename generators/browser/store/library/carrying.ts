// Loaded only for a character who has library items.
import { messageOf } from "../../rules/json";
import { builtGame } from "../game";
import type { Stored } from "../record";
import { carried, unpacked } from "./carried";
import { libraryIn } from "./kinds";
import { loadLibrary } from "./load";
import { type MergeGame, merged } from "./merge";

export const toCarry = async (id: string, items: string[]) =>
  carried(await builtGame<object>(id), await loadLibrary(id), items);

/** The caller has the page's own storage, and so makes the edits. `game` is as they will leave it. */
export async function toKeep<Game>(id: string, sent: unknown, saved: Map<string, Stored>) {
  const [built, { schema }] = await Promise.all([builtGame<MergeGame>(id), loadLibrary(id)]);
  const records = new Map(saved);
  try {
    const { edits, clashes } = unpacked(records, libraryIn(records, id, schema), sent);
    for (const { key, after } of edits) records.set(key, after as Stored);
    return { edits, clashes, game: merged(built, libraryIn(records, id, schema)) as Game };
  } catch (error) {
    throw new Error(`Its library items are damaged: ${messageOf(error)}`);
  }
}
