// A game's data as every tool sees it: what the site publishes, with this device's library.
import type { MergeGame, MergeOptions } from "./library/merge";
import { libraryStamp } from "./library/signal";
import { siteJson } from "./site";

interface Edition extends MergeOptions {
  /** Much smaller: what no sheet shows has only its id, name and source. */
  sheets?: boolean;
}

/** Without the library. */
export async function builtGame<Game>(
  id: string,
  { secrets, sheets }: Edition = {},
): Promise<Game> {
  const [game, hidden] = await Promise.all([
    siteJson<Record<string, object>>(`${sheets ? "sheets" : "api/v1"}/${id}.json`),
    secrets && siteJson<Record<string, object>>(`api/v1/${id}/secrets.json`),
  ]);
  if (!hidden) return game as Game;
  const joined = Object.entries(hidden).map(([key, items]) => [key, { ...game[key], ...items }]);
  return { ...game, ...Object.fromEntries(joined) };
}

export async function gameData<Game>(id: string, edition: Edition = {}): Promise<Game> {
  // Spelt out, so that tools which ask in different words share one merged game.
  const options = { secrets: false, sheets: false, ...edition };
  const [game, library] = await Promise.all([
    builtGame<MergeGame>(id, options),
    libraryStamp(id) !== undefined && import("./library/load"),
  ]);
  return (library ? await library.withLibrary(game, options) : game) as Game;
}

/** The game with its secret items too. Only for what the GM alone sees. */
export const gameWithSecrets = <Game>(id: string): Promise<Game> => gameData(id, { secrets: true });
