// What installing a pack would do.
import { type Figure, type HouseRules, written } from "../../rules/figures";
import { same } from "../../rules/json";
import type { Bundle } from "./bundle";
import { installedAs } from "./changes";
import { type Entry, entriesOf, settle } from "./entries";
import type { Library } from "./kinds";
import type { Shelf } from "./shelf";

export interface Preview {
  /** Whether the library has a pack of its name already. */
  updates: boolean;
  added: Entry[];
  changed: Entry[];
  dropped: Entry[];
  leftOut: [Entry, string][];
  clashes: string[];
}

export function preview({ library, entries, builtItems, built }: Shelf, bundle: Bundle): Preview {
  const old = installedAs(library, bundle);
  const pack = { id: old?.id ?? "new", saved: 0, value: { on: true, bundle } };
  const packs = old
    ? library.packs.map((each) => (each === old ? pack : each))
    : [...library.packs, pack];
  const { standing, leftOut } = settle(entriesOf({ ...library, packs }), builtItems);
  const before = new Map(
    entries.filter(({ record }) => record === pack.id).map((each) => [each.item.id, each]),
  );
  const coming = standing.filter(({ record }) => record === pack.id);
  const ids = new Set(Object.values(bundle.items).flatMap((items) => items.map(({ id }) => id)));
  const isHere = ({ item }: Entry) => before.has(item.id) || builtItems.has(item.id);
  return {
    updates: Boolean(old),
    added: coming.filter((each) => !isHere(each)),
    changed: coming.filter(
      (each) => isHere(each) && !same(before.get(each.item.id)?.item, each.item),
    ),
    dropped: [...before.values()].filter(({ item }) => !ids.has(item.id)),
    leftOut: [...leftOut].filter(([{ record }]) => record === pack.id),
    clashes: clashesIn({ ...library, packs }, built.open.figures),
  };
}

/** The figures that some house rules set. */
export const setBy = (figures: Figure[], rules: HouseRules): Figure[] =>
  figures.flatMap((each) => {
    const value = written(rules, each);
    return value === undefined ? [] : { ...each, value, set_by: "" };
  });

/** Where two packs disagree, of the site's own and those that are on. */
export function clashesIn({ packs }: Library, figures: Figure[]): string[] {
  const on = packs.flatMap(({ value }) => (value.on ? value.bundle : []));
  const set = [
    ...figures.filter(({ set_by }) => set_by && !on.some(({ pack }) => pack.name === set_by)),
    ...on.flatMap(({ pack, rules }) =>
      setBy(figures, rules).map((each) => ({ ...each, set_by: pack.name })),
    ),
  ];
  return figures.flatMap(({ key, label }) => {
    const said = set.filter((each) => each.key === key);
    if (new Set(said.map(({ value }) => value)).size < 2) return [];
    const each = said.map(({ value, set_by }) => `${value} in ${set_by}`).join(", but ");
    return `${label} is ${each}. The last is used, unless you set it under House rules.`;
  });
}
