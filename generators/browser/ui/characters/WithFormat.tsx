import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { CharacterFormat, GameData, Schema } from "../../store/character/schema";
import { useStorage } from "../../store/records";
import { siteJson } from "../../store/site";

interface Props {
  game: GameData;
  children: (format: CharacterFormat) => VNode;
}

/** Waits for what is saved, and for the schema by which characters are read. */
export function WithFormat({ game, children }: Props) {
  const { ready } = useStorage();
  const [format, setFormat] = useState<CharacterFormat | "failed">();
  useLayoutEffect(() => {
    siteJson<Schema>(`schema/${game.id}-character.json`).then(
      (schema) => setFormat({ game, schema }),
      () => setFormat("failed"),
    );
  }, [game]);
  if (format === "failed")
    return (
      <p class="problem" role="alert">
        This tool did not load. What you saved is safe: check your connection, then reload.
      </p>
    );
  return format && ready ? children(format) : <div aria-busy="true" />;
}
