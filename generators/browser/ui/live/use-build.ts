import { useEffect, useState } from "preact/hooks";
import { type BuiltGame, buildOf } from "../../live/build";
import { builtGame } from "../../store/game";

/** A digest of the browser's rules, which the bundler fills in. */
declare const BUILD: string;

/** Worked out only at a table. The page has fetched the data already, so it takes a moment. */
export function useBuild(game: string, wanted: boolean, sheets = false): string | undefined {
  const [build, setBuild] = useState<string>();
  useEffect(() => {
    if (wanted)
      void builtGame<BuiltGame>(game, { sheets }).then((built) => setBuild(buildOf(BUILD, built)));
  }, [game, wanted, sheets]);
  return build;
}
