// Loaded only for a character who has library items.
import { messageOf } from "../../rules/json";
import { builtGame } from "../../store/game";
import { perform } from "../../store/history";
import { carried, unpacked } from "../../store/library/carried";
import { libraryIn } from "../../store/library/kinds";
import { loadLibrary } from "../../store/library/load";
import { type MergeGame, merged } from "../../store/library/merge";
import type { Stored } from "../../store/record";
import { storage } from "../../store/storage";

export const toCarry = async (game: string, ids: string[]) =>
  carried(await builtGame<object>(game), await loadLibrary(game), ids);

/** Keeps the items only if `read` accepts the game that has them. Gives its result, and any clashes. */
export async function keep<G, T>(game: string, sent: unknown, read: (game: G) => T) {
  const [built, { schema }] = await Promise.all([builtGame<MergeGame>(game), loadLibrary(game)]);
  const records = new Map(storage.records);
  let arrived: ReturnType<typeof unpacked>;
  try {
    arrived = unpacked(records, libraryIn(records, game, schema), sent);
  } catch (error) {
    throw new Error(`Its library items are damaged: ${messageOf(error)}`);
  }
  for (const { key, after } of arrived.edits) records.set(key, after as Stored);
  const result = read(merged(built, libraryIn(records, game, schema)) as G);
  perform("Keep a character's items", arrived.edits);
  return [result, arrived.clashes] as const;
}
