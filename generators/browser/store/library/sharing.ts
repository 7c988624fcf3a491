// A campaign's library on its way to a live table's seats, where it becomes one pack.
import { bytesOf, ITEM_HOLES, PARCEL_BYTES } from "../../live/parcels";
import { isTablePack, TABLE } from "../../rules/campaign/packs";
import type { HouseRules } from "../../rules/figures";
import { same } from "../../rules/json";
import { slugOf } from "../../rules/words";
import type { Edit, Stored } from "../record";
import { checkBundle, MARK, type TidyItem } from "./bundle";
import { edit, installing } from "./changes";
import { type Entry, entriesOf, itemsById, partsAmong, settle } from "./entries";
import { type Library, libraryKinds } from "./kinds";
import { unlinked } from "./merge";

type Parcel = [collection: string, item: TidyItem][];

export interface Shared {
  parcels: Parcel[];
  /** What there was no room for: a number of items, and whether their pictures. */
  unsent: number;
  unpictured: boolean;
}

/**
 * Lists what is public, and never an adventure. `built` is the site's game without its secrets.
 * If room is short, pictures go first, and what the roster's characters have goes last.
 */
export function shared(built: object, library: Library, only: string[], roster: unknown): Shared {
  const open = entriesOf(library, only).filter(
    ({ item, collection, offered }) => offered && !item.secret && collection !== "adventures",
  );
  const { standing } = settle(open, itemsById(built));
  const whole = packed(standing, standing, {});
  if (whole.unsent === 0) return { ...whole, unpictured: false };
  const words = new Set(JSON.stringify(roster).split(/["/]/));
  const rank = ({ item }: Entry) => Number(words.has(slugOf(item)));
  const wanted = [...standing].sort((one, other) => rank(other) - rank(one));
  const unpictured = standing.some(({ item }) => item.picture);
  return { ...packed(wanted, standing, { picture: null }), unpictured };
}

/** An item goes with all its parts, or not at all. */
function packed(wanted: Entry[], among: Entry[], change: object) {
  const holes = ITEM_HOLES.map(() => ({ parcel: [] as Parcel, room: PARCEL_BYTES }));
  const [sent, withParts] = [new Set<Entry>(), partsAmong(among)];
  for (const entry of wanted) {
    if (sent.has(entry)) continue;
    const group = withParts([entry]).filter((each) => !sent.has(each));
    const rooms = holes.map(({ room }) => room);
    const placed = group.map(({ collection, item }) => {
      const pair = [collection, unlinked({ ...item, ...change })] as Parcel[number];
      const size = bytesOf(pair);
      const at = rooms.findIndex((room) => room >= size);
      if (at >= 0) rooms[at] = (rooms[at] ?? 0) - size;
      return { pair, at };
    });
    if (placed.some(({ at }) => at < 0)) continue;
    for (const [at, hole] of holes.entries()) hole.room = rooms[at] ?? 0;
    for (const { pair, at } of placed) holes[at]?.parcel.push(pair);
    for (const each of group) sent.add(each);
  }
  return { parcels: holes.map(({ parcel }) => parcel), unsent: among.length - sent.size };
}

export interface Arrival {
  /** The campaign's id and name. */
  id: string;
  name: string;
  parcels: unknown[];
  rules: HouseRules;
}

/** Makes it this table's pack, and switches off any other table's. Throws if it is not sound. */
export function receiving(
  records: ReadonlyMap<string, Stored>,
  library: Library,
  { id, name, parcels, rules }: Arrival,
): Edit[] {
  const items = new Map<string, unknown[]>();
  for (const [collection, item] of parcels.flat() as Parcel) {
    if (!items.has(collection)) items.set(collection, []);
    items.get(collection)?.push(item);
  }
  const pack = { name: [...name.trim()].slice(0, 60).join("") + TABLE, game: library.game };
  const sent = { bundle: MARK, format: 1, pack, items: Object.fromEntries(items), rules };
  const bundle = checkBundle(sent, library.schema);

  // What this device has from the same file needs no second copy.
  const had = entriesOf(library).filter(({ offered, source }) => offered && !isTablePack(source));
  const byId = new Map(had.map(({ item }) => [item.id, item]));
  const isNew = (item: TidyItem) => !item.secret && !same(unlinked(byId.get(item.id)), item);
  for (const [collection, all] of Object.entries(bundle.items))
    bundle.items[collection] = collection === "adventures" ? [] : all.filter(isNew);

  const record = `table-${id}`;
  const old = library.packs.find((each) => each.id === record)?.value;
  const empty = Object.values(bundle.items).flat().length + Object.keys(rules).length === 0;
  const settled = old ? same(old, { on: true, bundle }) : empty;
  const kind = libraryKinds(library.game, library.schema).packs;
  const others = library.packs.filter(
    (each) => each.id !== record && each.value.on && isTablePack(each.value.bundle.pack.name),
  );
  return [
    ...others.map((each) => edit(records, kind, each.id, { ...each.value, on: false })),
    ...(settled ? [] : installing(records, library, bundle, record)),
  ];
}
