// Loaded only where there is a library to send, or one has arrived.
import { builtGame } from "../game";
import type { Edit, Stored } from "../record";
import { siteJson } from "../site";
import { libraryIn } from "./kinds";
import { loadLibrary } from "./load";
import type { TidySchema } from "./schema";
import { type Arrival, receiving, type Shared, shared } from "./sharing";

export const toSend = async (game: string, only: string[], roster: unknown): Promise<Shared> =>
  shared(await builtGame<object>(game), await loadLibrary(game), only, roster);

/** The caller has the page's own storage, and so gives the records and makes the edits. */
export async function receiver(game: string) {
  const schema = await siteJson<TidySchema>(`schema/${game}-bundle.json`);
  return (records: ReadonlyMap<string, Stored>, arrival: Arrival): Edit[] =>
    receiving(records, libraryIn(records, game, schema), arrival);
}
