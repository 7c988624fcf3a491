// Each tab undoes only its own steps. They last as long as the tab does, through any reload.
import { isEdit, type Rework } from "./journal";
import { isMapping, same } from "./json";
import { merge } from "./merge";
import { dropNote, readNote, writeNote } from "./notes";
import { type Edit, entryOf } from "./record";
import { announce, commit, vault } from "./vault";

const KEPT = 100;
const NOTE = "history-1";

export interface Step {
  label: string;
  edits: Edit[];
}

/** Picks the records whose steps are wanted, by key. */
export type Scope = (key: string) => boolean;

const isStep = (step: unknown): step is Step =>
  isMapping(step) &&
  typeof step.label === "string" &&
  Array.isArray(step.edits) &&
  step.edits.every(isEdit);

const kept = readNote("sessionStorage", NOTE);
const steps = { undo: Array.isArray(kept) ? kept.filter(isStep) : [], redo: [] as Step[] };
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
  for (let count = KEPT; count > 0; count >>= 1)
    if (writeNote("sessionStorage", NOTE, steps.undo.slice(-count))) return;
  dropNote("sessionStorage", NOTE);
}

const touches = (step: Step, scope: Scope) => step.edits.some(({ key }) => scope(key));

export const nextStep = (direction: Direction, scope: Scope): Step | undefined =>
  steps[direction].filter((step) => touches(step, scope)).pop();

/** Saves the edits as one step. Keystrokes in one field join the step that the first one made. */
export function perform(label: string, edits: Edit[], rework?: Rework): void {
  const [edit] = edits;
  if (!edit) return;
  for (const each of edits) commit(each, each === edit ? rework : undefined);
  const field = window.event?.type === "input" ? window.event.target : null;
  const last = steps.undo[steps.undo.length - 1]?.edits[0];
  if (field && field === typedIn && last?.key === edit.key && same(last.after, edit.before)) {
    const [, ...others] = steps.undo.pop()?.edits ?? [];
    steps.undo.push({ label, edits: [{ ...edit, before: last.before }, ...others] });
  } else steps.undo = [...steps.undo, { label, edits }].slice(-KEPT);
  typedIn = field;
  steps.redo = steps.redo.filter((step) => !touches(step, (key) => key === edit.key));
  announce();
}

/** Takes a step back, or forward again. Gives false, and drops it, if that would lose a later change. */
export function reverse(direction: Direction, step: Step): boolean {
  steps[direction] = steps[direction].filter((other) => other !== step);
  typedIn = null;
  const plans = step.edits.map(({ key, before, after }) => {
    const current = entryOf(vault.records.get(key));
    const rework: Rework = (latest) => {
      const merged = merge(after, before, latest);
      return merged.clashed ? latest : merged.value;
    };
    const { value, clashed } = merge(after, before, current);
    return { edit: { key, before: current, after: value }, rework, clashed };
  });
  const possible = !plans.some((plan) => plan.clashed);
  if (possible) {
    for (const { edit, rework } of plans) commit(edit, rework);
    const edits = plans.map((plan) => plan.edit);
    steps[direction === "undo" ? "redo" : "undo"].push({ label: step.label, edits });
  }
  announce();
  return possible;
}
