import { same } from "../rules/json";
import type { BackedUp } from "./backup";
import {
  copyKey,
  type Edit,
  gist,
  idOf,
  type KindName,
  keyOf,
  kindOf,
  newId,
  type Versioned,
} from "./record";

export interface Restoring {
  edits: Edit[];
  /** The keys of the records here that are already just as the backup has them. */
  unchanged: Set<string>;
  /** How many differ from another record with their key, and so are added beside it. */
  copies: number;
  /** The keys that no page of this site would show. */
  unknown: string[];
}

/** Every kind of record on a site with these games. */
export const kindsOf = (games: string[]): KindName[] => [
  ...games.flatMap((game) =>
    (["character", "desk", "pack", "item", "rules"] as const).map(
      (kind) => `${game}/${kind}` as const,
    ),
  ),
  "table",
];

/** Only ever adds records. */
export function planRestore(
  backup: BackedUp[],
  here: ReadonlyMap<string, Versioned>,
  kinds: string[],
): Restoring {
  const plan: Restoring = { edits: [], unchanged: new Set(), copies: 0, unknown: [] };
  const keys = new Set(backup.map(({ key }) => key));
  const all = new Map(here);
  for (const { key, saved, format, value } of backup) {
    const [kind, after] = [kindOf(key), { format, value }];
    // A match under a key that the backup lacks was put there by an earlier restore or import.
    const [twin] =
      [...all].find(
        ([other, entry]) =>
          (other === key || (kindOf(other) === kind && !keys.has(other))) &&
          same(gist(entry), gist(after)),
      ) ?? [];
    if (!kinds.includes(kind)) plan.unknown.push(key);
    else if (twin === undefined) {
      if (all.has(key)) plan.copies++;
      // An id must be fit to stand in an address.
      const own = /^[\w-]+$/.test(idOf(key)) ? key : keyOf(kind, newId());
      const edit = { key: all.has(key) ? copyKey(key) : own, after, saved };
      plan.edits.push(edit);
      all.set(edit.key, after);
    } else if (here.has(twin)) plan.unchanged.add(twin);
  }
  return plan;
}
