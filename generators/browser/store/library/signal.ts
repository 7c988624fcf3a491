// Every page asks whether there is a library, so the answer is kept where asking costs nothing.
import type { Stored } from "../record";
import { dropWebStorage, readWebStorage, writeWebStorage } from "../web-storage";

/** The source of what a user writes on this device. */
export const OWN = "My library";

const NAME = "library";
const EVENT = "dread-and-daring:library";
const LIBRARY_KEY = /^([^/]+)\/(?:pack|item|rules)\//;

/** For each game that has a library here, a number that changes whenever the library does. */
type Stamps = Record<string, number>;

const stamps = () => (readWebStorage("localStorage", NAME) ?? {}) as Stamps;

export const libraryStamp = (game: string): number | undefined => stamps()[game];

/** Storage calls this with what the database holds. */
export function signalLibrary(records: ReadonlyMap<string, Stored>): void {
  const now: Stamps = {};
  for (const [key, { saved, seen }] of records) {
    const game = LIBRARY_KEY.exec(key)?.[1];
    if (game) now[game] = ((now[game] ?? 0) + hash(key + saved + JSON.stringify(seen))) | 0;
  }
  const before = stamps();
  if (Object.keys({ ...before, ...now }).every((game) => before[game] === now[game])) return;
  if (Object.keys(now).length > 0) writeWebStorage("localStorage", NAME, now);
  else dropWebStorage("localStorage", NAME);
  window.dispatchEvent(new Event(EVENT));
}

function hash(text: string): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 16777619);
  return sum;
}

/** Calls back after a change in this tab or another, or one made while this page slept. */
export function onLibraryChange(game: string, listener: () => void): void {
  let known = libraryStamp(game);
  const look = () => {
    const now = libraryStamp(game);
    if (now === known) return;
    known = now;
    listener();
  };
  for (const type of [EVENT, "storage", "pageshow"]) window.addEventListener(type, look);
  document.addEventListener("visibilitychange", look);
}
