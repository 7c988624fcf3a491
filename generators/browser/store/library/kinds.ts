// What a game's library saves: packs, single items and house rules.
import * as v from "valibot";
import type { HouseRules } from "../../rules/figures";
import { checked, whole } from "../checked";
import { idOf, kindOf, openVersioned, type RecordKind, type Stored } from "../record";
import type { Saved } from "../records";
import { type Bundle, checkBundle, type TidyItem } from "./bundle";
import { collectionsOf, type TidySchema } from "./schema";
import { shapeOf } from "./shape";

export interface InstalledPack {
  on: boolean;
  bundle: Bundle;
}

export interface KeptItem {
  collection: string;
  item: TidyItem;
  /** For one that was removed while something saved still named it: the source that it had. */
  retiredFrom?: string;
}

export interface LibraryKinds {
  packs: RecordKind<InstalledPack>;
  items: RecordKind<KeptItem>;
  rules: RecordKind<HouseRules>;
}

export interface Library {
  game: string;
  schema: TidySchema;
  packs: Saved<InstalledPack>[];
  items: Saved<KeptItem>[];
  /** There are two only after a restore, or a clash between tabs. The newest counts. */
  rules: Saved<HouseRules>[];
}

const made = new WeakMap<TidySchema, LibraryKinds>();

/** The same objects on every call. */
export function libraryKinds(game: string, schema: TidySchema): LibraryKinds {
  if (made.has(schema)) return made.get(schema) as LibraryKinds;
  const pack = v.strictObject({ on: v.boolean(), bundle: v.unknown() });
  const collections = collectionsOf(schema);
  const kept = v.strictObject({
    collection: v.picklist([...collections.keys()]),
    item: v.unknown(),
    retiredFrom: v.optional(v.string()),
  });
  const rules = v.record(v.string(), v.record(v.string(), whole));
  const kinds: LibraryKinds = {
    packs: {
      name: `${game}/pack`,
      format: 1,
      read: (value) => {
        const { on, bundle } = checked(pack, value);
        return { on, bundle: checkBundle(bundle, schema) };
      },
    },
    items: {
      name: `${game}/item`,
      format: 1,
      read: (value) => {
        const entry = checked(kept, value);
        const shape = shapeOf(collections.get(entry.collection) ?? {}, schema);
        return { ...entry, item: checked(shape, entry.item) as TidyItem };
      },
    },
    rules: { name: `${game}/rules`, format: 1, read: (value) => checked(rules, value) },
  };
  made.set(schema, kinds);
  return kinds;
}

/** What can be opened of a game's library, oldest first. */
export function libraryIn(
  records: ReadonlyMap<string, Stored>,
  game: string,
  schema: TidySchema,
): Library {
  const keys = [...records.keys()].sort();
  const all = <T>(kind: RecordKind<T>): Saved<T>[] =>
    keys.flatMap((key) => {
      const stored = records.get(key) as Stored;
      const value = kindOf(key) === kind.name ? openVersioned(kind, stored).value : undefined;
      return value ? [{ id: idOf(key), value, saved: stored.saved }] : [];
    });
  const { packs, items, rules } = libraryKinds(game, schema);
  return { game, schema, packs: all(packs), items: all(items), rules: all(rules) };
}

export const ownRules = ({ rules }: Library): Saved<HouseRules> | undefined =>
  [...rules].sort((one, other) => other.saved - one.saved)[0];
