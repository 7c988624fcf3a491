import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A panel at the top of a tool, opened from its pinned head. Closing it goes back to one's place. */
export function usePanel(first = false): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(first);
  const [place, target] = [useRef(0), useRef<number>(undefined)];
  useLayoutEffect(() => {
    if (target.current !== undefined) scrollTo(0, target.current);
  }, [open]);
  const turn = (next: boolean) => {
    if (next) place.current = scrollY;
    target.current = next ? 0 : place.current;
    setOpen(next);
  };
  return [open, turn];
}
