// Any game's sheet, taking commands with no browser round it.
import { readFileSync } from "node:fs";
import { play } from "@common/rules/play";
import { vi } from "vitest";

// The store listens to the page as it loads.
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", new EventTarget());
export const { newSheet, sheetKind } = await import("@common/store/character/saved");

export const json = (path) => JSON.parse(readFileSync(path, "utf8"));

/** `usual` gives the arguments that a command has unless the test names its own. */
export function playing(kind, start, usual) {
  let [played, count] = [start, 0];
  return {
    send(type, args = {}) {
      const [id, before] = [`c${++count}`, played];
      played = play(kind.reducer, played, { id, command: { type, ...usual(), ...args } });
      // Whatever is saved must open again.
      kind.read(played.state);
      return played === before ? undefined : id;
    },
    sheet: () => played.state,
    lines: () => played.log.filter(({ line }) => line).map(({ line }) => line),
  };
}
