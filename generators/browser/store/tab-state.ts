// State that belongs to one tab, and is there again after a reload of the same address.
import { useLayoutEffect, useState } from "preact/hooks";
import { type GenericSchema, parse } from "valibot";

function inSession<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // Without storage, or with an unreadable value, a reload opens the tool at its first screen.
    return undefined;
  }
}

/** Like `useState`, but it outlives a reload, and closing the part that uses it. */
export function useTabState<T>(name: string, schema: GenericSchema<unknown, T>, first: T) {
  const [key] = useState(() => `view-1 ${name} ${location.pathname}${location.hash}`);
  const [value, set] = useState(
    () => inSession((all) => parse(schema, JSON.parse(all.getItem(key) ?? ""))) ?? first,
  );
  useLayoutEffect(() => inSession((all) => all.setItem(key, JSON.stringify(value))), [value]);
  return [value, set] as const;
}
