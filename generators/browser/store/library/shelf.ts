// A library beside the game that it adds to: all that is needed to write in it.
import type { Forms } from "../../rules/hints";
import type { Form } from "../form/fields";
import { type BuiltItem, type Entry, entriesOf, itemsById } from "./entries";
import type { Library } from "./kinds";
import { type MergeGame, merged } from "./merge";

export interface Built {
  /** Both are without the library. */
  open: MergeGame;
  whole: MergeGame;
}

export interface Shelf {
  built: Built;
  library: Library;
  entries: Entry[];
  /** Each id's first entry, which is the one that counts. */
  byId: Map<string, Entry>;
  /** The site's own items, by id. */
  builtItems: Map<string, BuiltItem>;
  /** Its game has the library and every secret. */
  form: Form & { game: MergeGame };
}

export function shelfOf(built: Built, library: Library, forms: Forms): Shelf {
  const entries = entriesOf(library);
  const [builtItems, open] = [itemsById(built.whole), itemsById(built.open)];
  const byId = new Map([...entries].reverse().map((entry) => [entry.item.id, entry]));
  const game = merged(built.whole, library, { secrets: true });
  const isSecret = (id: string) =>
    byId.get(id)?.item.secret ?? (builtItems.has(id) && !open.has(id));
  return {
    built,
    library,
    entries,
    byId,
    builtItems,
    form: { game, isSecret, root: library.schema, forms },
  };
}
