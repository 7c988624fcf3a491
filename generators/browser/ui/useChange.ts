import { useLayoutEffect, useRef } from "preact/hooks";

/** Runs once a new value has been drawn, but not for the first. It is given the one before. */
export function useChange<T>(value: T, effect: (before: T) => void): void {
  const shown = useRef(value);
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = value;
    if (before !== value) effect(before);
  }, [value]);
}
