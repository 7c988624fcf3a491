import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { CharacterFormat, GameData, Schema } from "../../store/character/schema";
import { useStorage } from "../../store/records";
import { siteJson } from "../../store/site";

interface Props<T> {
  game: GameData;
  /** Fetches one more thing at the same time, by the game's id. */
  also?: (id: string) => Promise<T>;
  children: (format: CharacterFormat, more: T) => VNode;
}

/** Waits for what is saved, and for the schema by which characters are read. */
export function WithFormat<T>({ game, also, children }: Props<T>) {
  const { ready } = useStorage();
  const [loaded, setLoaded] = useState<[CharacterFormat, T] | "failed">();
  useLayoutEffect(() => {
    Promise.all([siteJson<Schema>(`schema/${game.id}-character.json`), also?.(game.id)]).then(
      ([schema, more]) => setLoaded([{ game, schema }, more as T]),
      () => setLoaded("failed"),
    );
  }, [game]);
  if (loaded === "failed")
    return (
      <p class="problem" role="alert">
        This tool did not load. What you saved is safe: check your connection, then reload.
      </p>
    );
  return loaded && ready ? children(...loaded) : <div aria-busy="true" />;
}
