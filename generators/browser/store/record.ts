import { isMapping, messageOf } from "../rules/json";

/** A restore leaves out any other, since no page would show it: see `restore.ts`. */
export type KindName = "table" | `${string}/${"character" | "desk" | "pack" | "item" | "rules"}`;

/** A sort of thing that is saved, such as one game's characters. */
export interface RecordKind<T> {
  /** Part of each record's key, so it never changes. */
  name: KindName;
  /** The version that is written. Raise it when older code could no longer read a value. */
  format: number;
  /** Checks a value of this format or an older one, and brings it up to date. Throws the cause. */
  read: (value: unknown, format: number) => T;
}

/** A saved value. Format 0 stands for something that was not written as a record at all. */
export interface Versioned {
  format: number;
  value: unknown;
}

export interface Stored extends Versioned {
  /** When it last changed, in milliseconds. */
  saved: number;
  /** The latest change by each recent page, so that a journal never makes a change twice. */
  seen: Record<string, number>;
}

/** One record's change. An absent side means that there is no such record. */
export interface Edit {
  key: string;
  before?: Versioned;
  after?: Versioned;
  /** When `after` last changed, if that is not now. */
  saved?: number;
}

/** Makes a record of whatever the database held. */
export function asStored(raw: unknown): Stored {
  if (!isMapping(raw) || !Number.isInteger(raw.format) || !("value" in raw))
    return { format: 0, value: raw ?? null, saved: 0, seen: {} };
  const seen = (isMapping(raw.seen) ? raw.seen : {}) as Stored["seen"];
  return { format: raw.format as number, value: raw.value, saved: Number(raw.saved) || 0, seen };
}

export const versioned = (stored?: Versioned): Versioned | undefined =>
  stored && { format: stored.format, value: stored.value };

/** A copy must not hold a table's key, nor be a second desk or seat at it. */
export function unposted({ format, value }: Versioned): Versioned {
  if (!isMapping(value) || !("log" in value)) return { format, value };
  const { post: _post, ...rest } = value;
  return { format, value: rest };
}

/** A record apart from its log and its post, which are not what it is. */
export const gist = (entry?: Versioned): unknown =>
  entry && [
    entry.format,
    isMapping(entry.value) ? { ...entry.value, log: null, post: null } : entry.value,
  ];

export type Opened<T> = { value: T; cause?: undefined } | { value?: undefined; cause: string };

const opened = new WeakMap<Versioned, { read: unknown; result: Opened<unknown> }>();

/** The same entry gives the same value, so that nothing checks or draws it twice. */
export function openVersioned<T>(kind: RecordKind<T>, entry: Versioned): Opened<T> {
  if (opened.get(entry)?.read !== kind.read)
    opened.set(entry, { read: kind.read, result: open(kind, entry) });
  return opened.get(entry)?.result as Opened<T>;
}

function open<T>(kind: RecordKind<T>, { format, value }: Versioned): Opened<T> {
  if (format < 1) return { cause: "It is damaged." };
  if (format > kind.format)
    return { cause: `It is in format ${format}, from a newer version of this site.` };
  try {
    return { value: kind.read(value, format) };
  } catch (error) {
    return { cause: messageOf(error) };
  }
}

let latest = 0;

/** Ids sort in the order they were made. */
export function newId(): string {
  latest = Math.max(latest + 1, Date.now());
  const random = (crypto.getRandomValues(new Uint32Array(1))[0] as number).toString(36);
  return `${latest.toString(36)}${random}`;
}

export const keyOf = (kind: string, id: string): string => `${kind}/${id}`;
export const kindOf = (key: string): string => key.slice(0, key.lastIndexOf("/"));
export const idOf = (key: string): string => key.slice(key.lastIndexOf("/") + 1);

/** A place for a second version of a record, beside the first. */
export const copyKey = (key: string): string => keyOf(kindOf(key), `${newId()}-copy`);
export const isCopy = (id: string): boolean => id.endsWith("-copy");
