// The bundle's chunks all sit in assets/built/, whatever sub-path the site is under.
const ROOT = new URL("../../", import.meta.url);

/** The full address of a path from the site's root. */
export const siteUrl = (path: string): string => new URL(path, ROOT).href;

// Each bundle has its own copy of this module, and none should fetch what another has.
const page = globalThis as { siteFetches?: Map<string, Promise<unknown>> };
page.siteFetches ??= new Map();
const fetched = page.siteFetches;

/** One of the site's JSON files, fetched once. A failed fetch is tried afresh next time. */
export function siteJson<T>(path: string): Promise<T> {
  const pending =
    fetched.get(path) ??
    fetch(siteUrl(path)).then((response) => {
      if (!response.ok) throw new Error(`${path} gave ${response.status}`);
      return response.json();
    });
  fetched.set(path, pending);
  pending.catch(() => fetched.delete(path));
  return pending as Promise<T>;
}
