import { useLayoutEffect, useState } from "preact/hooks";

/** Whether there is room for a tool's columns. */
export function useWide(): boolean {
  const [query] = useState(() => matchMedia("(min-width: 1100px)"));
  const [wide, setWide] = useState(query.matches);
  useLayoutEffect(() => {
    query.onchange = () => setWide(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return wide;
}
