import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/**
 * When `turn` changes, keeps a part as it was for one frame, so that what matters more is drawn
 * first. Gives the part to show, and the turn that it belongs to.
 */
export function useNextFrame<T>(turn: T, part: ComponentChildren): [ComponentChildren, T] {
  const [drawn, setDrawn] = useState(turn);
  useEffect(() => setDrawn(turn), [turn]);
  const shown = useRef(part);
  if (drawn === turn) shown.current = part;
  return [shown.current, drawn];
}
