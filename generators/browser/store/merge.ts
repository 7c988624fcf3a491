import { isMapping, same } from "./json";

export interface Merged<T> {
  value: T;
  /** Both sides changed the same thing, so `value` drops something of `current`. */
  clashed: boolean;
}

/** Makes the change from `before` to `after` again, on a value that has since become `current`. */
export function merge<T>(before: T, after: T, current: T): Merged<T> {
  if (same(before, current)) return { value: after, clashed: false };
  if (same(before, after) || same(after, current)) return { value: current, clashed: false };
  if (isMapping(before) && isMapping(after) && isMapping(current)) {
    const keys = Object.keys({ ...current, ...after });
    const parts = keys.map((key) => merge(before[key], after[key], current[key]));
    const entries = keys.map((key, index) => [key, parts[index]?.value]);
    return {
      value: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
      clashed: parts.some((part) => part.clashed),
    };
  }
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(current))
    return mergeLists(before, after, current) as Merged<T>;
  return { value: after, clashed: true };
}

function mergeLists(before: unknown[], after: unknown[], current: unknown[]): Merged<unknown[]> {
  const removed = [...before];
  const added = [...after.entries()].filter(([, entry]) => !take(removed, entry));
  const value = [...current];
  if (added.length + removed.length > 0 && removed.every((entry) => take(value, entry))) {
    for (const [index, entry] of added) value.splice(index, 0, entry);
    return { value, clashed: false };
  }
  // An entry that both sides edited can only be recognised by its place.
  if (before.length !== after.length || before.length !== current.length)
    return { value: after, clashed: true };
  const parts = before.map((entry, index) => merge(entry, after[index], current[index]));
  return { value: parts.map((part) => part.value), clashed: parts.some((part) => part.clashed) };
}

/** Removes one equal entry from the list, and says whether there was one. */
function take(list: unknown[], entry: unknown): boolean {
  const index = list.findIndex((other) => same(other, entry));
  if (index >= 0) list.splice(index, 1);
  return index >= 0;
}
