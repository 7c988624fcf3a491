import { perform } from "../../store/history";
import { edit } from "../../store/library/changes";
import { libraryKinds } from "../../store/library/kinds";
import type { Written } from "../../store/library/writing";
import { storage } from "../../store/storage";

/** As one step, with whatever was written inside the item. */
export function save({ items, shelf: { library } }: Written): void {
  const kind = libraryKinds(library.game, library.schema).items;
  const edits = items.map(({ id, value }) => edit(storage.records, kind, id, value));
  perform(`Save ${items[0]?.value.item.name}`, edits);
}
