// The library items that travel with a character. They arrive as retired items: on its sheet, in no list.
import * as v from "valibot";
import { same } from "../../rules/json";
import { checked } from "../checked";
import { type Edit, newId, type Stored } from "../record";
import { badPackName, type TidyItem } from "./bundle";
import { edit } from "./changes";
import { entriesOf, itemsById, settle, withParts } from "./entries";
import { type Library, libraryKinds } from "./kinds";
import { unlinked } from "./merge";
import { OWN } from "./signal";

/** The source of what another device's owner wrote. */
const SHARED = "Shared";
const SENT = v.array(
  v.strictObject({ source: v.string(), collection: v.string(), item: v.unknown() }),
);

const light = (item: TidyItem) => unlinked({ ...item, picture: null });

/** The items with these ids and all their parts. `built` is the site's game without its secrets. */
export function carried(built: object, library: Library, ids: string[]) {
  const open = entriesOf(library).filter(({ item }) => !item.secret);
  const { standing } = settle(open, itemsById(built));
  const used = standing.filter(({ item }) => ids.includes(item.id));
  return withParts(used, standing).map(({ source, collection, item }) => ({
    source,
    collection,
    item: light(item),
  }));
}

/** Never replaces what was written or installed here, and says where two differ. Throws the cause. */
export function unpacked(records: ReadonlyMap<string, Stored>, library: Library, sent: unknown) {
  const kind = libraryKinds(library.game, library.schema).items;
  const [here, edits, clashes] = [entriesOf(library), [] as Edit[], [] as string[]];
  for (const { source, ...rest } of checked(SENT, sent)) {
    const retiredFrom = source === OWN || badPackName(source) ? SHARED : source;
    const kept = kind.read({ ...rest, retiredFrom }, kind.format);
    const old = here.find(({ item }) => item.id === kept.item.id);
    if (old && same(light(old.item), light(kept.item))) continue;
    const retired = old && !old.own && library.items.some(({ id }) => id === old.record);
    if (!old || retired) edits.push(edit(records, kind, old?.record ?? newId(), kept));
    if (retired) clashes.push(`${kept.item.name} has changed, for every character on this device.`);
    else if (old)
      clashes.push(`${kept.item.name} differs from the one in ${old.source}, which is used here.`);
  }
  return { edits, clashes };
}
