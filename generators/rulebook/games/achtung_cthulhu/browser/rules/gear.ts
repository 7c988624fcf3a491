import { nameKey } from "@common/rules/words";
import type { AchtungCthulhu, Gear } from "../types";

/** An agent's gear is free text, and a line of it may be the name or id of a pack's. */
export function gearCalled(game: AchtungCthulhu, line: string): Gear | undefined {
  const wanted = nameKey(line);
  const all = Object.entries(game.gear);
  return all.find(([slug, { name }]) => [slug, nameKey(name)].includes(wanted))?.[1];
}
