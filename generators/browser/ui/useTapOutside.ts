import { useEffect } from "preact/hooks";

/** Calls `leave` when a tap, or another of the `events`, falls outside what `selector` matches. */
export function useTapOutside(selector: string, leave: () => void, events = ["pointerdown"]): void {
  useEffect(() => {
    const check = ({ target }: Event) =>
      (target as Element).closest(`${selector}, .tap-shield`) || leave();
    for (const event of events) addEventListener(event, check);
    return () => {
      for (const event of events) removeEventListener(event, check);
    };
  }, []);
}
