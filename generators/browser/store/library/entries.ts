// Every item in a library, and which of them can stand in a game.

import { isTablePack } from "../../rules/campaign/packs";
import { isMapping } from "../../rules/json";
import { slugOf } from "../../rules/words";
import type { TidyItem } from "./bundle";
import type { Library } from "./kinds";
import { collectionsOf, referencesIn } from "./schema";
import { OWN } from "./signal";

export interface Entry {
  collection: string;
  item: TidyItem;
  source: string;
  /** The id of the saved pack or item that holds it. */
  record: string;
  own: boolean;
  /** False if it is only there for what already names it. */
  offered: boolean;
  /** The ids of the items that it names. */
  needs: string[];
}

const needed = new WeakMap<TidyItem, string[]>();

/** In the order in which they claim ids: the user's own, each pack that is on, then the rest. */
export function entriesOf(library: Library, only?: string[]): Entry[] {
  const { game, schema } = library;
  const schemas = collectionsOf(schema);
  const entry = (from: Omit<Entry, "needs">): Entry => {
    if (!needed.has(from.item)) {
      const named = referencesIn(from.item, schemas.get(from.collection) ?? {}, schema);
      needed.set(from.item, [...new Set(named.map(({ kind, slug }) => `${game}/${kind}/${slug}`))]);
    }
    return { ...from, needs: needed.get(from.item) ?? [] };
  };
  const kept = library.items.map(({ id, value: { collection, item, retiredFrom } }) => {
    const own = retiredFrom === undefined;
    const offered = own && (only?.includes(OWN) ?? true);
    return entry({ collection, item, source: retiredFrom ?? OWN, record: id, own, offered });
  });
  // A table's copy of an item is the one that its GM plays by.
  const rank = ({ value }: Library["packs"][number]) => Number(isTablePack(value.bundle.pack.name));
  const packs = [...library.packs].sort((one, other) => rank(other) - rank(one));
  const packed = packs.flatMap(({ id, value: { on, bundle } }) => {
    const source = bundle.pack.name;
    const offered = on && (only?.includes(source) ?? true);
    return Object.entries(bundle.items).flatMap(([collection, items]) =>
      items.map((item) => entry({ collection, item, source, record: id, own: false, offered })),
    );
  });
  const offered = [...kept, ...packed].filter((each) => each.offered);
  return [...offered, ...[...packed, ...kept].filter((each) => !each.offered)];
}

/** Those that an item names under their own kind, as a Move does its Profession. It joins their lists. */
export const ownersOf = ({ item, needs }: Entry): string[] =>
  needs.filter((id) => {
    const [, kind = "", slug] = id.split("/");
    return Array.isArray(item[kind]) && item[kind].includes(slug);
  });

/** These, with all that they name and all that joins their lists, from among some others. */
export const withParts = (first: Entry[], among: Entry[]): Entry[] => partsAmong(among)(first);

export function partsAmong(among: Entry[]): (first: Entry[]) => Entry[] {
  const byId = new Map(among.map((entry) => [entry.item.id, entry]));
  const parts = new Map(among.map(({ item, needs }) => [item.id, [...needs]]));
  for (const entry of among) for (const id of ownersOf(entry)) parts.get(id)?.push(entry.item.id);
  return (first) => {
    const all = new Set(first);
    for (const { item } of all)
      for (const id of parts.get(item.id) ?? []) if (byId.has(id)) all.add(byId.get(id) as Entry);
    return [...all];
  };
}

export interface BuiltItem {
  id: string;
  name: string;
  source: string;
}

/** Every item that a game offers, by id. */
export function itemsById(game: object): Map<string, BuiltItem> {
  const all = Object.values(game).filter(isMapping).flatMap(Object.values);
  return new Map(all.filter((item) => item?.id && item.source).map((item) => [item.id, item]));
}

export interface Settled {
  standing: Entry[];
  /** Why each of the others is left out. */
  leftOut: Map<Entry, string>;
}

/** A pack takes the place of the site's own copy of it. Otherwise the first to claim an id has it. */
export function settle(entries: Entry[], built: Map<string, BuiltItem>): Settled {
  const standing = new Map<string, Entry>();
  const leftOut = new Map<Entry, string>();
  for (const entry of entries) {
    const [first, inBook] = [standing.get(entry.item.id), built.get(entry.item.id)];
    if (first) leftOut.set(entry, `${first.item.name}, in ${first.source}, has the same id.`);
    else if (inBook && !(entry.offered && inBook.source === entry.source))
      leftOut.set(entry, `This site's ${inBook.name} has the same id.`);
    else standing.set(entry.item.id, entry);
  }
  // A tool may look up whatever an item names, so none stands without all that it needs.
  for (let before = -1; before !== standing.size; ) {
    before = standing.size;
    for (const [id, entry] of standing) {
      const lacking = entry.needs.find((each) => !standing.has(each) && !built.has(each));
      if (lacking === undefined) continue;
      standing.delete(id);
      const what = `${lacking.split("/")[1]} '${slugOf({ id: lacking })}'`;
      leftOut.set(entry, `It needs the ${what}, which is not here.`);
    }
  }
  return { standing: [...standing.values()], leftOut };
}
