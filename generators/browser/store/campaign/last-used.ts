import type { Played } from "../../rules/play";
import type { Saved } from "../records";
import { readWebStorage, writeWebStorage } from "../web-storage";

/** The id of the desk that was in use, when there was only one. */
const FIRST_FORMAT_ID = "current";
const nameFor = (game: string) => `last-campaign:${game}`;

export const noteUse = (game: string, id: string) =>
  writeWebStorage("localStorage", nameFor(game), id);

/** Never an archived one. */
export function lastUsed<S extends Saved<Played<{ archived: boolean }>>>(
  game: string,
  all: S[],
): S | undefined {
  const running = all.filter(({ value }) => !value.state.archived);
  const named = (wanted: unknown) => running.find(({ id }) => id === wanted);
  return (
    named(readWebStorage("localStorage", nameFor(game))) ??
    named(FIRST_FORMAT_ID) ??
    running.sort((one, other) => other.saved - one.saved)[0]
  );
}
