// The one place where a library joins a game's data.
import { type Figure, withHouseRules } from "../../rules/figures";
import { isMapping, type Mapping } from "../../rules/json";
import { slugOf } from "../../rules/words";
import { type Entry, entriesOf, itemsById, ownersOf, settle } from "./entries";
import { type Library, ownRules } from "./kinds";
import { addressInLibrary, OWN } from "./signal";

export interface MergeGame {
  id: string;
  /** `installed` marks those of the library, which no build has seen. */
  packs: { name: string; installed?: boolean }[];
  figures: Figure[];
  addresses: Record<string, string>;
}

export interface MergeOptions {
  /** Only for what the GM alone sees. */
  secrets?: boolean;
  /** The names of the packs that apply, `OWN` among them. Left out, all that are switched on do. */
  only?: string[];
}

/**
 * A copy of the game with the library's items and house rules. An item of a pack that is off or
 * gone is found by its slug, so that a character keeps it, but is not enumerable, so no list offers it.
 */
export function merged<G extends MergeGame>(
  game: G,
  library: Library,
  options: MergeOptions = {},
): G {
  const { secrets, only } = options;
  const entries = entriesOf(library, only).filter(({ item }) => secrets || !item.secret);
  const { standing } = settle(entries, itemsById(game));
  const collections: Record<string, Record<string, Mapping>> = {};
  const copyOf = (name: string) => {
    collections[name] ??= { ...(game as unknown as typeof collections)[name] };
    return collections[name];
  };
  const addresses = { ...game.addresses };
  for (const entry of standing) {
    const property = { value: published(entry), writable: true, enumerable: entry.offered };
    Object.defineProperty(copyOf(entry.collection), slugOf(entry.item), property);
    addresses[entry.item.id] ??= addressInLibrary(entry.item.id);
  }
  const homes = new Map(standing.map(({ item, collection }) => [item.id, collection]));
  for (const [name, items] of Object.entries(game))
    if (isMapping(items))
      for (const item of Object.values(items)) if (isMapping(item)) homes.set(`${item.id}`, name);
  const unlisted = new Set(standing.flatMap(({ item, offered }) => (offered ? [] : item.id)));
  for (const entry of standing)
    for (const id of ownersOf(entry))
      if (entry.offered || unlisted.has(id))
        join(entry, copyOf(homes.get(id) ?? ""), slugOf({ id }));

  const applying = library.packs
    .filter(({ value }) => value.on && (only?.includes(value.bundle.pack.name) ?? true))
    .map(({ value }) => value.bundle);
  const own = { format: 1, name: OWN, game: game.id, author: "", text: "" };
  const ownApplies = only?.includes(OWN) ?? true;
  const hasOwn = library.rules.length > 0 || library.items.some(({ value }) => !value.retiredFrom);
  const installed = [...applying.map(({ pack }) => pack), ...(ownApplies && hasOwn ? [own] : [])];
  const named = [...game.packs, ...installed.map((pack) => ({ ...pack, installed: true }))];
  const packs = [...new Map(named.map((pack) => [pack.name, pack])).values()];
  const ruled = applying.reduce((now, { rules, pack }) => withHouseRules(now, rules, pack.name), {
    ...game,
    ...collections,
    addresses,
    packs,
  } as G);
  return withHouseRules(ruled, (ownApplies && ownRules(library)?.value) || {}, OWN);
}

function join({ item, collection }: Entry, owners: Record<string, Mapping>, slug: string): void {
  const listed = owners[slug]?.[collection];
  if (Array.isArray(listed) && !listed.includes(slugOf(item)))
    owners[slug] = { ...owners[slug], [collection]: [...listed, slugOf(item)] };
}

const LINK = /\[\[[\w-]+\/[\w-]+\/[\w-]+\|([^[\]\n]+)\]\]/g;

export function unlinked(value: unknown): unknown {
  if (typeof value === "string") return value.includes("[[") ? value.replace(LINK, "$1") : value;
  if (Array.isArray(value)) return value.map(unlinked);
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, unlinked(each)]));
}

const publishedAs = new WeakMap<Entry["item"], Mapping>();

/** As the game's JSON would have it. */
export function published({ item, source }: Pick<Entry, "item" | "source">): Mapping {
  if (publishedAs.get(item)?.source !== source) {
    const { secret: _, ...whole } = item;
    // An adventure is listed by its pitch, and only the desk looks further.
    const { id, name, text, details, picture, typeset } = whole;
    const rest: Mapping = typeset ? { id, name, text, details, picture } : whole;
    // A generator's adventure is shown and downloaded with its links.
    const linked = rest.adventure ? { adventure: rest.adventure } : {};
    publishedAs.set(item, {
      ...(unlinked(rest) as Mapping),
      ...linked,
      ...(typeset ? { whole } : {}),
      source,
    });
  }
  return publishedAs.get(item) as Mapping;
}
