// Each tab undoes only its own steps. They last as long as the tab does, through any reload.
import { type Command, refuse } from "../rules/commands";
import { asJson, isMapping, messageOf, same } from "../rules/json";
import { type Played, type Reversal, UNDO_STEPS } from "../rules/play";
import { isEdit } from "./journal";
import { type Edit, gist, newId, versioned } from "./record";
import { commit, dispatch, notify, storage } from "./storage";
import { typingIn } from "./typing";
import { dropWebStorage, readWebStorage, writeWebStorage } from "./web-storage";

const STORED_AS = "history-2";

/** Whole records that came or went, or one entry in a record's own log. */
export interface UndoStep {
  label: string;
  edits: Edit[];
  entry?: string;
}

/** Picks the records whose steps are wanted, by key. */
export type KeyFilter = (key: string) => boolean;

const isStep = (step: unknown): step is UndoStep =>
  isMapping(step) &&
  typeof step.label === "string" &&
  Array.isArray(step.edits) &&
  step.edits.every(isEdit);

const kept = readWebStorage("sessionStorage", STORED_AS);
const steps = { undo: Array.isArray(kept) ? kept.filter(isStep) : [], redo: [] as UndoStep[] };
export type Direction = keyof typeof steps;

/** The field that the latest step was typed in, until the focus leaves it. */
let typedIn: EventTarget | null = null;
addEventListener("focusout", () => {
  typedIn = null;
});
addEventListener("pagehide", keep);
// A phone may discard a hidden page without another word.
document.addEventListener("visibilitychange", () => document.hidden && keep());

function keep(): void {
  for (let count = UNDO_STEPS; count > 0; count >>= 1)
    if (writeWebStorage("sessionStorage", STORED_AS, steps.undo.slice(-count))) return;
  dropWebStorage("sessionStorage", STORED_AS);
}

const touches = (step: UndoStep, scope: KeyFilter) => step.edits.some(({ key }) => scope(key));
const logOf = (key = "") => (storage.records.get(key)?.value as Played<unknown>)?.log ?? [];

/** A command that another tab forestalled never reached the log, and a table may refuse an undo. */
const stands = ({ entry, edits }: UndoStep, direction: Direction) =>
  !entry ||
  logOf(edits[0]?.key).some(({ id, undone }) => id === entry && (undone || direction === "undo"));

export const nextStep = (direction: Direction, scope: KeyFilter): UndoStep | undefined =>
  steps[direction].filter((step) => touches(step, scope) && stands(step, direction)).pop();

function note(step: UndoStep): void {
  steps.undo = [...steps.undo, step].slice(-UNDO_STEPS);
  steps.redo = steps.redo.filter((other) => !touches(other, (key) => key === step.edits[0]?.key));
}

/** Adds, replaces or removes whole records, as one step. */
export function perform(label: string, edits: Edit[]): void {
  for (const edit of edits) commit(edit);
  if (edits.length > 0) note({ label, edits });
  typedIn = null;
  notify();
}

/** Runs a command as one step, which later keystrokes in the same field join. Gives its id. */
export function send(key: string, command: Command): string | undefined {
  const [id, field, last] = [newId(), typingIn(), steps.undo.at(-1)];
  const joins = field ? (field === typedIn && last?.entry) || id : undefined;
  return refusing("", () => {
    if (!dispatch(key, asJson({ id, command, joins }))) return undefined;
    const [newest] = logOf(key);
    if (newest?.id === last?.entry) steps.undo.pop();
    note({ label: newest?.label ?? "", edits: [{ key }], entry: newest?.id });
    typedIn = field;
    return id;
  });
}

/** Takes a step back, or forward again. Gives false, and drops it, if that would lose a later change. */
export function reverse(direction: Direction, step: UndoStep): boolean {
  steps[direction] = steps[direction].filter((other) => other !== step);
  typedIn = null;
  const reversed = refusing(`“${step.label}” was left alone. `, () => {
    const { entry, edits } = step;
    if (!entry) return { ...step, edits: swap(edits) };
    const command: Reversal = { type: direction, of: entry };
    dispatch(edits[0]?.key ?? "", { id: newId(), command });
    return step;
  });
  if (reversed) steps[direction === "undo" ? "redo" : "undo"].push(reversed);
  return Boolean(reversed);
}

function swap(edits: Edit[]): Edit[] {
  const swapped = edits.map(({ key, before, after, saved }) => {
    const current = versioned(storage.records.get(key));
    if (!before && isMapping(current?.value) && current.value.post)
      refuse("It is in play at a live table.");
    if (!same(gist(current), gist(after))) refuse("It has been changed since.");
    return { key, before: current, after: before, saved };
  });
  for (const edit of swapped) commit(edit);
  return swapped;
}

function refusing<T>(opening: string, work: () => T): T | undefined {
  try {
    storage.refusal = "";
    return work();
  } catch (error) {
    storage.refusal = opening + messageOf(error);
    return undefined;
  } finally {
    notify();
  }
}
