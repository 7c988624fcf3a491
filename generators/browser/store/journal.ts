// A page that closes takes its unfinished database writes with it. Each change is therefore noted
// in localStorage, which is synchronous, until the database has it; the next page finishes the job.
import { isMapping, messageOf, same } from "../rules/json";
import type { Sent } from "../rules/play";
import {
  asStored,
  copyKey,
  type Edit,
  kindOf,
  newId,
  type Stored,
  unposted,
  type Versioned,
  versioned,
} from "./record";
import { dropWebStorage, readWebStorage, webStorageNames, writeWebStorage } from "./web-storage";

const PAGE = newId();
const PAGES_SEEN = 8;
/** Format 1 had no commands, and a page of that time must not take up one. */
const NAMES = ["journal", "journal-2"];
let count = 0;

/** Runs a command on a record. Gives nothing if nothing came of it, and throws a refusal. */
export type Runner = (current: Versioned, sent: Sent) => Versioned | undefined;

/** By kind of record. A page has those of the tools that are on it. */
export const runners = new Map<string, Runner>();

export interface Change {
  edit: Edit;
  page: string;
  number: number;
  time: number;
  /** The command, if it is one. `edit.after` is its result on the record that had seen `basis`. */
  sent?: Sent;
  basis?: Stored["seen"];
}

export const newChange = (edit: Edit, command?: Pick<Change, "sent" | "basis">): Change => ({
  edit,
  page: PAGE,
  number: ++count,
  time: Date.now(),
  ...command,
});

const placesOf = ({ page, number }: Change) => NAMES.map((name) => `${name}:${page}:${number}`);
export const remember = (change: Change) =>
  writeWebStorage("localStorage", placesOf(change).at(-1) as string, change);
export function forget(change: Change): void {
  for (const place of placesOf(change)) dropWebStorage("localStorage", place);
}

export const isEdit = (edit: unknown): edit is Edit =>
  isMapping(edit) && typeof edit.key === "string";

/** The changes that earlier pages left, oldest first. */
export const unfinished = (): Change[] =>
  NAMES.flatMap((name) => webStorageNames("localStorage", `${name}:`))
    .map((name) => readWebStorage("localStorage", name))
    .filter((note): note is Change => isMapping(note) && isEdit(note.edit))
    .sort((one, other) =>
      one.page === other.page ? one.number - other.number : one.time - other.time,
    );

export interface Applied {
  /** As it turned out. */
  edit: Edit;
  /** Why a command no longer held, after what another tab did. */
  refusal?: string;
}

/** Applies a change to `records`. Gives nothing if it must wait for a page that can run it. */
export function apply(change: Change, records: Map<string, Stored>): Applied | undefined {
  const stored = records.get(change.edit.key);
  if ((stored?.seen[change.page] ?? 0) >= change.number) return { edit: change.edit };
  const applied = stored ? rebased(change, stored) : { edit: change.edit };
  if (!applied) return undefined;
  const { key, after, saved = change.time } = applied.edit;
  const others = Object.entries(stored?.seen ?? {}).filter(([page]) => page !== change.page);
  const seen = Object.fromEntries([...others, [change.page, change.number]].slice(-PAGES_SEEN));
  if (after) records.set(key, asStored({ ...after, saved, seen }));
  else records.delete(key);
  return applied;
}

/** The change, made on what another tab may have reached first. */
function rebased({ edit, sent, basis }: Change, stored: Stored): Applied | undefined {
  const [{ key, before, after }, current] = [edit, versioned(stored) as Versioned];
  if (sent ? same(basis, stored.seen) : same(before, current)) return { edit };
  if (!after) return { edit: { key, before: current } };
  if (!sent || current.format > after.format)
    return { edit: same(after, current) ? edit : { key: copyKey(key), after: unposted(after) } };
  const run = runners.get(kindOf(key));
  try {
    return run && { edit: { key, after: run(current, sent) ?? current } };
  } catch (error) {
    return { edit: { key, after: current }, refusal: messageOf(error) };
  }
}
