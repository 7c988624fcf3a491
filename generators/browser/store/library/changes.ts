// Each change to a library, as the edits of one step that can be undone.

import { asJson } from "../../rules/json";
import { nameKey, slugOf } from "../../rules/words";
import {
  type Edit,
  keyOf,
  kindOf,
  newId,
  type RecordKind,
  type Stored,
  versioned,
} from "../record";
import type { Saved } from "../records";
import type { Bundle } from "./bundle";
import { type Entry, entriesOf, withParts } from "./entries";
import { type InstalledPack, type Library, libraryKinds } from "./kinds";

type Records = ReadonlyMap<string, Stored>;

/** Saves a value under an id, or removes what is there. */
export function edit<T>(records: Records, kind: RecordKind<T>, id: string, value?: T): Edit {
  const key = keyOf(kind.name, id);
  const after = value && { format: kind.format, value: asJson(value) };
  return { key, before: versioned(records.get(key)), after };
}

/** The pack that a file would take the place of. */
export const installedAs = (library: Library, { pack }: Bundle): Saved<InstalledPack> | undefined =>
  library.packs.find(({ value }) => nameKey(value.bundle.pack.name) === nameKey(pack.name));

export function installing(
  records: Records,
  library: Library,
  bundle: Bundle,
  id = installedAs(library, bundle)?.id ?? newId(),
): Edit[] {
  const { packs, items } = libraryKinds(library.game, library.schema);
  const coming = new Set(Object.values(bundle.items).flatMap((each) => each.map(({ id }) => id)));
  const back = library.items.filter(({ value }) => value.retiredFrom && coming.has(value.item.id));
  return [
    edit(records, packs, id, { on: true, bundle }),
    ...back.map((each) => edit(records, items, each.id)),
    ...retiring(records, library, id, bundle),
  ];
}

export function removingPack(records: Records, library: Library, id: string): Edit[] {
  const { packs } = libraryKinds(library.game, library.schema);
  return [edit(records, packs, id), ...retiring(records, library, id)];
}

export function removingItem(records: Records, library: Library, id: string): Edit[] {
  const { items } = libraryKinds(library.game, library.schema);
  return [edit(records, items, id), ...retiring(records, library, id)];
}

/** The items of a saved pack or item that something else still names, and all that they name. */
export function inUse(records: Records, library: Library, id: string): Entry[] {
  const entries = entriesOf(library);
  const going = entries.filter((each) => each.record === id);
  const played = [`${library.game}/character`, `${library.game}/desk`];
  // A sheet or a desk names an item by its slug. A word that only looks like one costs a little room.
  const text = [...records].map(([key, { value }]) => played.includes(kindOf(key)) && value);
  const words = new Set(JSON.stringify(text).split(/["/]/));
  const named = new Set(entries.flatMap((each) => (each.record === id ? [] : each.needs)));
  const used = going.filter(({ item }) => words.has(slugOf(item)) || named.has(item.id));
  return withParts(used, going);
}

function retiring(records: Records, library: Library, id: string, staying?: Bundle): Edit[] {
  const { items } = libraryKinds(library.game, library.schema);
  const stay = new Set(
    Object.values(staying?.items ?? {}).flatMap((each) => each.map(({ id }) => id)),
  );
  return inUse(records, library, id)
    .filter(({ item }) => !stay.has(item.id))
    .map(({ collection, item, source }) =>
      edit(records, items, newId(), { collection, item, retiredFrom: source }),
    );
}
