// Loaded only on a device that has a library.
import { extended } from "../../search/extend";
import type { Index } from "../../search/index";
import { builtGame } from "../../store/game";
import { findables } from "../../store/library/findable";
import { loadLibrary } from "../../store/library/load";
import type { MergeGame } from "../../store/library/merge";

export async function withLibraries(index: Index, games: string[]): Promise<Index> {
  const each = games.map(async (game) =>
    findables(...(await Promise.all([builtGame<MergeGame>(game), loadLibrary(game)]))),
  );
  return extended(index, (await Promise.all(each)).flat());
}
