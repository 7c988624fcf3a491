// Loaded only on a device that has a library, and shared by every tool on the page.
import { readUnder } from "../database";
import { siteJson } from "../site";
import { type Library, libraryIn } from "./kinds";
import { type MergeGame, type MergeOptions, merged } from "./merge";
import type { TidySchema } from "./schema";
import { libraryStamp } from "./signal";

const read = new Map<string, { stamp?: number; library: Promise<Library> }>();

/** A game's library as the database has it, read again only once it has changed. */
export function loadLibrary(game: string): Promise<Library> {
  const [stamp, known] = [libraryStamp(game), read.get(game)];
  if (known && known.stamp === stamp) return known.library;
  const library = Promise.all([
    readUnder(["pack", "item", "rules"].map((kind) => `${game}/${kind}/`)),
    siteJson<TidySchema>(`schema/${game}-bundle.json`),
  ]).then(([records, schema]) => libraryIn(records, game, schema));
  read.set(game, { stamp, library });
  library.catch(() => read.delete(game));
  return library;
}

const games = new WeakMap<Library, Map<string, MergeGame>>();

/** The same object until the library changes, so that nothing is worked out from it twice. */
export async function withLibrary(game: MergeGame, options: MergeOptions): Promise<MergeGame> {
  const library = await loadLibrary(game.id);
  const [known, key] = [games.get(library) ?? new Map(), JSON.stringify(options)];
  if (!known.has(key)) games.set(library, known.set(key, merged(game, library, options)));
  return known.get(key);
}
