import { useLayoutEffect, useState } from "preact/hooks";

export const LIST = "campaigns";

/** Nothing for any other fragment, such as the skip link's, which should not close a desk. */
const current = (): string | undefined =>
  /^$|^#(campaigns$|(campaign|generator|adventure)=)/.test(location.hash)
    ? location.hash.slice(1)
    : undefined;

export type Go = (fragment: string, replace?: boolean) => void;

/** `campaigns`, `campaign=<id>`, what a link brings, or nothing for the campaign last used. */
export function useFragment(): [string, Go] {
  const [fragment, setFragment] = useState(current() ?? "");
  useLayoutEffect(() => {
    const follow = () => setFragment((old) => current() ?? old);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const go: Go = (next, replace = false) => {
    const address = next ? `#${next}` : location.pathname + location.search;
    history[replace ? "replaceState" : "pushState"](null, "", address);
    setFragment(next);
  };
  return [fragment, go];
}
