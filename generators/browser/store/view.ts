import { useState } from "preact/hooks";
import type { Shape } from "./shape";

/** Like `useState`, but this tab has it again after a reload of the same address. */
export function useView<T>(name: string, shape: Shape<T>, first: T) {
  const [key] = useState(() => `view-1 ${name} ${location.pathname}${location.hash}`);
  const [value, setValue] = useState(() => {
    try {
      return shape(JSON.parse(sessionStorage.getItem(key) ?? ""));
    } catch {
      return first;
    }
  });
  const set = (next: T) => {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Without storage, a reload only opens the tool at its first screen.
    }
  };
  return [value, set] as const;
}
