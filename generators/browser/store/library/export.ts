// What a user has written, as a pack's one file.
import { type FlatTable, rollsOf, withoutLinks } from "../../rules/exports";
import { figureProblems } from "../../rules/figures";
import { finished } from "../form/finish";
import { type Bundle, checkBundle, MARK, type TidyItem } from "./bundle";
import { type Entry, settle, withParts } from "./entries";
import { ownRules } from "./kinds";
import { unlinked } from "./merge";
import { type Shelf, shelfOf } from "./shelf";
import { freeId, mistakesIn, modelOf } from "./writing";

export interface Exported {
  bundle: Bundle;
  /** Items from packs, without which the file would not stand alone. */
  borrowed: Entry[];
  /** What `rulebook check` would refuse. */
  faults: { item?: TidyItem; message: string }[];
}

export function exported(
  shelf: Shelf,
  name: string,
  tables: FlatTable[],
  secrets: boolean,
): Exported {
  const { library, form } = shelf;
  const { standing, leftOut } = settle(shelf.entries, shelf.builtItems);
  const wanted = ({ own, item }: Entry) => own && (secrets || !item.secret);
  const entries = withParts(standing.filter(wanted), standing).filter(
    ({ item }) => secrets || !item.secret,
  );
  const items: Bundle["items"] = {};
  const add = (collection: string, item: TidyItem) => {
    items[collection] ??= [];
    items[collection].push(item);
  };
  for (const { collection, item, own } of entries) {
    // What was written since may complete an item. A link could lead to what is left behind.
    const tidy = own ? finished(item, modelOf(collection, form), form).value : unlinked(item);
    add(collection, tidy as TidyItem);
  }
  const taken = new Set([...shelf.builtItems.keys(), ...entries.map(({ item }) => item.id)]);
  for (const table of tables) add("tables", tidyTable(table, library.game, taken));

  const pack = { name, game: library.game };
  const rules = ownRules(library)?.value;
  const bundle = checkBundle({ bundle: MARK, format: 1, pack, items, rules }, library.schema);
  const packs = [{ id: "", saved: 0, value: { on: true, bundle } }];
  const alone = shelfOf(shelf.built, { ...library, packs, items: [] }, form.forms);
  const strained = Object.values(figureProblems(shelf.built.open.figures, bundle.rules));
  const faults = [
    ...strained.map((message) => ({ message })),
    ...[...leftOut]
      .filter(([entry]) => wanted(entry))
      .map(([{ item }, message]) => ({ item, message })),
    ...entries
      .filter(({ collection }) => form.forms.collections.includes(collection))
      .flatMap(({ collection, item }) =>
        mistakesIn(collection, item, alone).map(({ message }) => ({ item, message })),
      ),
  ];
  return { bundle, borrowed: entries.filter(({ own }) => !own), faults };
}

function tidyTable(table: FlatTable, game: string, taken: Set<string>): TidyItem {
  const [{ slug, name, text, die, rows }, rolls] = [table, rollsOf(table)];
  return {
    id: freeId(game, "table", slug, taken),
    name,
    text: withoutLinks(text),
    secret: false,
    die,
    rows: rows.map(({ name, text }, at) => ({ roll: rolls[at], name, text })),
    ranges: rows.map(({ low, high }) => [low, high]),
  };
}
