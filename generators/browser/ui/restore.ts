import { counted, joined, titled } from "../rules/words";
import { readBackup } from "../store/backup";
import { hint, shown } from "../store/character/words";
import { perform } from "../store/history";
import { noteRestore } from "../store/last-backup";
import { kindOf } from "../store/record";
import { kindsOf, planRestore } from "../store/restore";
import { storage } from "../store/storage";

/** Every game's id, which the bundler fills in. */
declare const GAMES: string[];
const MAX_NAMED = 3;
const NOUNS: Record<string, string> = { item: "library item", rules: "house rule list" };

export interface Restored {
  news: string;
  /** Whether some of it was left out. */
  partial: boolean;
}

/** Adds what a backup holds as one step, and says what happened. Throws the cause of a refusal. */
export function restoreBackup(text: string): Restored {
  const [{ made, records }, kinds] = [readBackup(text), kindsOf(GAMES)];
  const { edits, unchanged, copies, unknown } = planRestore(records, storage.records, kinds);
  const partial = unknown.length > 0;
  if (partial && unknown.length === records.length) throw new Error(strangers(unknown, kinds));
  perform("Restore a backup", edits);
  const added = edits.map(({ key }) => key);
  if (made) noteRestore(made, new Set([...added, ...unchanged]));
  const news = [
    `Restored ${counted(added.length, "item")} from the backup${contents(added, kinds)}.`,
    unchanged.size > 0 && `Already here: ${unchanged.size}.`,
    copies > 0 && `In two versions, and both are kept: ${copies}.`,
    partial && `Left out: ${unknown.length}. ${strangers(unknown, kinds)}`,
  ];
  return { news: joined(news, " "), partial };
}

/** Most of it belongs on other pages, so say which. */
function contents(keys: string[], kinds: string[]): string {
  const parts = kinds.map((kind) => {
    const count = keys.filter((key) => kindOf(key) === kind).length;
    const [noun = "", game] = kind.split("/").reverse();
    return count > 0 && counted(count, game ? `${titled(game)} ${NOUNS[noun] ?? noun}` : noun);
  });
  return keys.length > 0 ? `: ${joined(parts, ", ")}` : "";
}

function strangers(keys: string[], kinds: string[]): string {
  const starts = kinds.map((kind) => `${kind}/`);
  const causes = keys.slice(0, MAX_NAMED).map((key) => {
    const advice = hint(kindOf(key) || key, starts);
    return `No page would show a record with the key ${shown(key)}. ${advice}`;
  });
  return causes.join(" ");
}
