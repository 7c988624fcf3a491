// Every page asks whether there is a library, so the answer is kept where asking costs nothing.
import type { Stored } from "../record";
import { dropWebStorage, readWebStorage, writeWebStorage } from "../web-storage";
import { figuresIn } from "./figures";

/** The source of what a user writes on this device. */
export const OWN = "My library";

const NAME = "library";
const FIGURES = "library-figures";
const EVENT = "dread-and-daring:library";
const LIBRARY_KEY = /^([^/]+)\/(?:pack|item|rules)\//;

/** For each game that has a library here, a number that changes whenever the library does. */
type Stamps = Record<string, number>;

const stamps = () => (readWebStorage("localStorage", NAME) ?? {}) as Stamps;

export const libraryStamp = (game: string): number | undefined => stamps()[game];

/** Its house figures, by key. */
export const libraryFigures = (game: string): Record<string, number | undefined> =>
  Object(readWebStorage("localStorage", FIGURES))[game] ?? {};

export const addressInLibrary = (id: string): string => `${id.split("/")[0]}/library/#item=${id}`;

/** Whether an item has no page but the library's, and so nothing that was built shows it. */
export const isFromLibrary = (game: { addresses: Record<string, string> }, id: string): boolean =>
  game.addresses[id] === addressInLibrary(id);

/** Storage calls this with what the database holds. */
export function signalLibrary(records: ReadonlyMap<string, Stored>): void {
  const now: Stamps = {};
  for (const [key, { saved, seen }] of records) {
    const game = LIBRARY_KEY.exec(key)?.[1];
    if (game) now[game] = ((now[game] ?? 0) + hash(key + saved + JSON.stringify(seen))) | 0;
  }
  const before = stamps();
  if (Object.keys({ ...before, ...now }).every((game) => before[game] === now[game])) return;
  const games = Object.keys(now);
  const figures = Object.fromEntries(games.map((game) => [game, figuresIn(records, game)]));
  // The stamp goes last, since other tabs act on it.
  for (const [name, value] of Object.entries({ [FIGURES]: figures, [NAME]: now }))
    if (games.length > 0) writeWebStorage("localStorage", name, value);
    else dropWebStorage("localStorage", name);
  window.dispatchEvent(new Event(EVENT));
}

export function hash(text: string): number {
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
