// The sheet or desk that was last at a live table, so that other pages can lead back to it.
import { dropWebStorage, readWebStorage, writeWebStorage } from "../store/web-storage";

const NAME = "live-table";
/** An evening. Someone who reads the rules next week is left in peace. */
const LASTS_MS = 6 * 3_600_000;

export const markTable = (key: string) =>
  writeWebStorage("localStorage", NAME, { key, until: Date.now() + LASTS_MS });

export const unmarkTable = () => dropWebStorage("localStorage", NAME);

/** The record's key. */
export function markedTable(): string | undefined {
  const { key, until } = Object(readWebStorage("localStorage", NAME));
  return until > Date.now() ? String(key) : undefined;
}
