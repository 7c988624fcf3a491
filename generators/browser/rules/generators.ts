import { type Roll, type Row, rowText, type Table, type Tables } from "./tables";
import { slugify, slugOf } from "./words";

export interface GeneratorLine {
  label: string;
  tables: string[];
  pick: string;
  /** Narrows `pick` to the items that have these values. */
  where: Record<string, string>;
  count: number;
  /** Where each blank of a row's own wording comes from, for each entry in turn. */
  fills?: Record<string, string[]>;
}

export interface Generator {
  id: string;
  name: string;
  lines: GeneratorLine[];
  /** An adventure with blanks. */
  adventure?: object | null;
}

export interface GeneratorGame {
  tables: Tables;
  generators: Record<string, Generator>;
}

export interface Item {
  id: string;
  name: string;
  source: string;
}

/** One result on a line. */
export interface GeneratedEntry extends Row {
  /** Every roll behind it, in the order made. */
  rolls: Roll[];
  /** What its rows led on to. */
  more: Row[];
  /** What a `pick` line drew. */
  item?: Item;
}

export interface Line {
  /** Made from the label, and different for each line. */
  key: string;
  label: string;
  entries: GeneratedEntry[];
}

/** Each line's key. A link holds `generator` and `v` beside them. */
export function lineKeys(generator: Generator): string[] {
  const taken = new Set(["generator", "v", ""]);
  return generator.lines.map(({ label }) => {
    let key = slugify(label);
    while (taken.has(key)) key += "_";
    taken.add(key);
    return key;
  });
}

export const collection = (game: GeneratorGame, name: string): Record<string, Item> =>
  (game as unknown as Record<string, Record<string, Item>>)[name] ?? {};

export const picked = (item: Item): GeneratedEntry => ({
  name: item.name,
  text: "",
  rolls: [],
  more: [],
  item,
});

/** An entry from each of a line's tables, where `roll` gives a roll and those it leads to. */
export function rolled(
  game: GeneratorGame,
  line: GeneratorLine,
  roll: (table: Table) => Roll[],
): GeneratedEntry {
  const chains = line.tables.map((slug) => roll(game.tables[slug] as Table));
  const rows = chains.map(([first]) => (first as Roll).row);
  return {
    name: rows.map((row) => row.name).join(" "),
    text: rows.flatMap((row) => row.text || []).join(" "),
    rolls: chains.flat(),
    more: joinNames(chains.flatMap((chain) => chain.slice(1).map(({ row }) => row))),
  };
}

/** Bare results of a word or two read as one, as a given name and a surname do. */
function joinNames(rows: Row[]): Row[] {
  const isName = (row?: Row) => row && !row.text && row.name.split(" ").length <= 2;
  const joined: Row[] = [];
  rows.forEach((row, at) => {
    const before = isName(row) && isName(rows[at - 1]) ? `${joined.pop()?.name} ` : "";
    joined.push({ name: before + row.name, text: row.text });
  });
  return joined;
}

export function linesOf(
  generator: Generator,
  entries: (line: GeneratorLine, key: string) => GeneratedEntry[],
): Line[] {
  const keys = lineKeys(generator);
  return generator.lines.map((line, at) => {
    const key = keys[at] as string;
    return { key, label: line.label, entries: entries(line, key) };
  });
}

export const entryText = (entry: GeneratedEntry): string =>
  [entry, ...entry.more].map(rowText).join(" → ");

/** The items that an entry's rows name, by role. */
export function itemsOf(game: GeneratorGame, { rolls }: GeneratedEntry): [string, Item][] {
  const named = rolls.flatMap(({ row }) => Object.entries(row.items ?? {}));
  return named.flatMap(([role, id]) => {
    const found = Object.values(game).map((items) => items?.[slugOf({ id })]);
    const item: Item | undefined = found.find((each) => each?.id === id);
    return item ? [[role, item]] : [];
  });
}

/** The same, each once. */
export const namedItems = (game: GeneratorGame, entry: GeneratedEntry): Item[] => [
  ...new Set(itemsOf(game, entry).map(([, item]) => item)),
];
