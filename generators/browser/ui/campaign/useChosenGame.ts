import { useLayoutEffect, useState } from "preact/hooks";
import { gameData } from "../../store/game";
import type { DeskGame } from "./kit";

type Games = { game: DeskGame; published: DeskGame };

/**
 * The games with only these of the library's packs, or `all` if none is left out. While a new
 * choice loads, the last stands, and `ready` is false.
 */
export function useChosenGame(all: Games, only: string[] | undefined): Games & { ready: boolean } {
  const key = JSON.stringify(only);
  const [chosen, setChosen] = useState<Games & { key: string }>();
  useLayoutEffect(() => {
    if (!only) return;
    let wanted = true;
    const load = (secrets: boolean) => gameData<DeskGame>(all.game.id, { secrets, only });
    // All that this needs was fetched for `all`.
    void Promise.all([load(true), load(false)]).then(
      ([game, published]) => wanted && setChosen({ game, published, key }),
    );
    return () => {
      wanted = false;
    };
  }, [all.game, key]);
  const { game, published } = (only && chosen) || all;
  return { game, published, ready: !only || chosen?.key === key };
}
