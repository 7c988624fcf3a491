import { isMapping } from "../json";

/** Our own adventures' secrets stay out, since this GM may yet be a player in one. */
export function withOwnSecrets<G extends object>(whole: G, published: G): G {
  const isOwn = (item: unknown) => isMapping(item) && "source" in item && item.source !== "house";
  const parts = Object.entries(published).map(([name, part]) => {
    const all = whole[name as keyof G];
    if (!isMapping(all)) return [name, part];
    const own = Object.entries(all).filter(([, item]) => isOwn(item));
    return [name, { ...part, ...Object.fromEntries(own) }];
  });
  return Object.fromEntries(parts);
}
