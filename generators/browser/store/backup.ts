import { isMapping, repeatedKey } from "../rules/json";
import { unposted, type Versioned } from "./record";

const MARK = "dread-and-daring";
const FORMAT = 1;
export const MAX_BACKUP_BYTES = 100_000_000;

export interface BackedUp extends Versioned {
  key: string;
  /** When it last changed, in milliseconds. */
  saved?: number;
}

export interface Backup {
  made?: number;
  records: BackedUp[];
}

/** Every record of every kind, those that cannot be opened included. */
export function writeBackup(
  records: ReadonlyMap<string, Versioned & { saved?: number }>,
  made: Date,
): string {
  const entries = [...records].map(([key, entry]) => ({
    key,
    saved: entry.saved ? new Date(entry.saved) : undefined,
    ...unposted(entry),
  }));
  return JSON.stringify({ backup: MARK, format: FORMAT, made, records: entries });
}

/** True of a damaged backup too, so that it is refused as one. */
export const isBackup = (text: string): boolean => /"backup"\s*:\s*"dread-and-daring"/.test(text);

/** Throws the cause. Each record is checked by its own tool, which sets aside any it can't open. */
export function readBackup(text: string): Backup {
  if (!isBackup(text)) throw new Error("This is not a backup from this site.");
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("This backup is damaged or cut short.");
  }
  if (!isMapping(backup) || !Number.isInteger(backup.format)) throw damaged("it has no 'format'");
  if (Number(backup.format) > FORMAT)
    throw new Error(
      `This backup is in format ${backup.format}, from a newer version of this site.`,
    );
  const repeat = repeatedKey(text);
  if (repeat) throw damaged(`line ${repeat.line} repeats ${repeat.key}, so one would be lost`);
  if (!Array.isArray(backup.records)) throw damaged("it has no list of 'records'");
  const made = timeOf(backup.made);
  const records = backup.records.map((record, index) => {
    const { key, format, value, saved } = isMapping(record) ? record : ({} as never);
    const lacks = (name: string) => damaged(`record ${index + 1} has no '${name}'`);
    if (typeof key !== "string") throw lacks("key");
    if (!Number.isInteger(format)) throw lacks("format");
    if (value === undefined) throw lacks("value");
    // Early backups dated only the whole.
    return { key, ...unposted({ format: format as number, value }), saved: timeOf(saved) ?? made };
  });
  return { made, records };
}

const damaged = (cause: string) => new Error(`This backup is damaged: ${cause}.`);

/** Never in the future, whatever the other device's clock said. */
const timeOf = (date: unknown): number | undefined =>
  (typeof date === "string" && Math.min(Date.parse(date), Date.now())) || undefined;
