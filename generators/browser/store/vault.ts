// Everything saved, as this page sees it: the database, with any changes still on their way to it.
import { transact } from "./database";
import {
  apply,
  type Change,
  forget,
  newChange,
  type Rework,
  remember,
  unfinished,
} from "./journal";
import { same } from "./json";
import type { Edit, Stored } from "./record";

export type Trouble = "blocked" | "full" | "failed";

export const vault = {
  ready: false,
  records: new Map<string, Stored>(),
  /** Why changes are held only in memory, when they are. */
  trouble: undefined as Trouble | undefined,
  /** Whether the browser has promised not to clear this site when space is short. */
  persistent: false,
};

const listeners = new Set<() => void>();
const pending: Change[] = [];
let channel: BroadcastChannel | undefined;
let queue: Promise<void> | undefined;
let waiting = false;
let reached = false;
let asked = false;

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announce(): void {
  for (const listener of listeners) listener();
}

/** Resolves when the records have been read, and every change so far is saved or has failed. */
export function settled(): Promise<void> {
  if (queue) return queue;
  pending.push(...unfinished());
  if (typeof BroadcastChannel !== "undefined") {
    channel = new BroadcastChannel("dread-and-daring");
    channel.onmessage = synchronise;
  }
  // A page in the background may be frozen, and miss what other tabs say.
  document.addEventListener("visibilitychange", () => document.hidden || synchronise());
  addEventListener("pageshow", (event) => event.persisted && synchronise());
  addEventListener("beforeunload", (event) => {
    if (vault.trouble && pending.length > 0) event.preventDefault();
  });
  notePersistence(navigator.storage?.persisted?.());
  return synchronise();
}

/** Shows the edit at once, and saves it. `edit` is corrected if another tab got in first. */
export function commit(edit: Edit, rework?: Rework): void {
  const change = newChange(edit, rework);
  if (reached) remember(change);
  pending.push(change);
  vault.records = new Map(vault.records);
  apply(change, vault.records);
  void synchronise();
  if (!asked) notePersistence(navigator.storage?.persist?.());
  asked = true;
}

function notePersistence(answer: Promise<boolean> | undefined): void {
  const note = (persistent: boolean) => {
    vault.persistent ||= persistent;
    announce();
  };
  answer?.then(note, () => note(false));
}

function synchronise(): Promise<void> {
  if (!waiting || !queue) queue = Promise.resolve(queue).then(exchange);
  waiting = true;
  return queue;
}

/** Sends the pending changes, and reads what other tabs have saved. A failure keeps them pending. */
async function exchange(): Promise<void> {
  waiting = false;
  const sent = [...pending];
  let made: Edit[] = [];
  const write = (records: Map<string, Stored>) => {
    made = sent.map((change) => apply(change, records));
  };
  try {
    // Read first, so that the records show even if what an earlier page left cannot be written.
    if (!reached && sent.length > 0) show(await transact());
    const records = await transact(sent.length > 0 ? write : undefined);
    pending.splice(0, sent.length);
    for (const [index, change] of sent.entries()) {
      Object.assign(change.edit, { before: made[index]?.before }, made[index]);
      forget(change);
    }
    show(records);
    vault.trouble = undefined;
    if (sent.length > 0) channel?.postMessage("saved");
  } catch (error) {
    const full = (error as Error | null)?.name === "QuotaExceededError";
    vault.trouble = full ? "full" : reached ? "failed" : "blocked";
  }
  vault.ready = true;
  announce();
}

function show(records: Map<string, Stored>): void {
  reached = true;
  for (const change of pending) apply(change, records);
  // An unchanged record keeps its identity, so that nothing reads or draws it again.
  for (const [key, stored] of records) {
    const shown = vault.records.get(key);
    if (shown && same(shown, stored)) records.set(key, shown);
  }
  vault.records = records;
}
