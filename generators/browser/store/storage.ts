// Everything saved, as this page sees it: the database, with any changes still on their way to it.
import { same } from "../rules/json";
import type { Sent } from "../rules/play";
import { readAll, transact } from "./database";
import {
  type Applied,
  apply,
  type Change,
  forget,
  newChange,
  type Runner,
  remember,
  runners,
  unfinished,
} from "./journal";
import { guardLeaving } from "./leaving";
import { signalLibrary } from "./library/signal";
import { type Edit, kindOf, type Stored } from "./record";

export type Trouble = "blocked" | "full" | "failed";

export const storage = {
  ready: false,
  records: new Map<string, Stored>(),
  /** Why changes are held only in memory, when they are. */
  trouble: undefined as Trouble | undefined,
  /** Whether the browser has promised not to clear this site when space is short. */
  persistent: false,
  /** Why the latest command changed nothing. */
  refusal: "",
};

const listeners = new Set<() => void>();
const pending: Change[] = [];
let channel: BroadcastChannel | undefined;
let queue: Promise<void> | undefined;
let waiting = false;
/** The database as last seen, and whether another tab may have changed it since. */
let saved: Map<string, Stored> | undefined;
let stale = true;
let asked = false;

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function notify(): void {
  for (const listener of listeners) listener();
}

/** Starts reading the records, the first time it is called. */
export function openStorage(): void {
  if (queue) return;
  pending.push(...unfinished());
  if (typeof BroadcastChannel !== "undefined") {
    channel = new BroadcastChannel("dread-and-daring");
    channel.onmessage = refresh;
  }
  // A page in the background may be frozen, and miss what other tabs say.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  window.addEventListener("pageshow", (event) => event.persisted && refresh());
  guardLeaving(() => storage.trouble !== undefined && pending.length > 0);
  notePersistence(navigator.storage?.persisted?.());
  synchronise();
}

/** Shows the edit at once, and saves it. `edit` is corrected if another tab got in first. */
export const commit = (edit: Edit): void => enqueue(newChange(edit));

/** Runs a command on a record, and says whether anything came of it. Throws a refusal. */
export function dispatch(key: string, sent: Sent): boolean {
  const stored = storage.records.get(key);
  const after = stored && runners.get(kindOf(key))?.(stored, sent);
  if (after) enqueue(newChange({ key, after }, { sent, basis: stored.seen }));
  return Boolean(after);
}

/** Lets this page run commands on a kind of record, those left in the journal included. */
export function runCommands(kind: string, runner: Runner): void {
  runners.set(kind, runner);
  if (pending.length > 0) synchronise();
}

/** Whether a record's changes have all reached the database, or never will. */
export const isSaved = (key: string): boolean =>
  storage.trouble !== undefined || !pending.some(({ edit }) => edit.key === key);

function enqueue(change: Change): void {
  if (saved) remember(change);
  pending.push(change);
  storage.records = new Map(storage.records);
  apply(change, storage.records);
  synchronise();
  if (!asked) notePersistence(navigator.storage?.persist?.());
  asked = true;
}

function notePersistence(answer: Promise<boolean> | undefined): void {
  const note = (persistent: boolean) => {
    storage.persistent ||= persistent;
    notify();
  };
  answer?.then(note, () => note(false));
}

function refresh(): void {
  stale = true;
  synchronise();
}

function synchronise(): void {
  if (!waiting) queue = Promise.resolve(queue).then(exchange);
  waiting = true;
}

/** Reads what other tabs have saved, and sends the pending changes. A failure keeps them pending. */
async function exchange(): Promise<void> {
  waiting = false;
  try {
    if (stale || storage.trouble) {
      stale = false;
      saved = await readAll();
    }
    if (saved && pending.length > 0) await send([...pending], saved);
    storage.trouble = undefined;
    if (saved) signalLibrary(saved);
  } catch (error) {
    const full = (error as Error | null)?.name === "QuotaExceededError";
    storage.trouble = full ? "full" : saved ? "failed" : "blocked";
  }
  const records = new Map(saved);
  for (const change of pending) apply(change, records);
  // An unchanged record keeps its identity, so that nothing reads or draws it again.
  for (const [key, stored] of records) {
    const shown = storage.records.get(key);
    if (!shown || !same(shown, stored)) continue;
    records.set(key, shown);
    if (saved?.get(key) === stored) saved.set(key, shown);
  }
  Object.assign(storage, { records, ready: true });
  notify();
}

async function send(changes: Change[], known: Map<string, Stored>): Promise<void> {
  const keys = [...new Set(changes.map(({ edit }) => edit.key))];
  let made: (Applied | undefined)[] = [];
  const written = await transact(keys, (records) => {
    made = changes.map((change) => apply(change, records));
  });
  for (const key of keys) known.delete(key);
  for (const [key, stored] of written) known.set(key, stored);
  pending.splice(0, changes.length, ...changes.filter((_, index) => !made[index]));
  for (const [index, change] of changes.entries()) {
    const applied = made[index];
    if (!applied) continue;
    Object.assign(change.edit, { before: applied.edit.before }, applied.edit);
    if (applied.refusal) storage.refusal = `Another tab got there first. ${applied.refusal}`;
    forget(change);
  }
  if (made.some(Boolean)) channel?.postMessage("saved");
}
