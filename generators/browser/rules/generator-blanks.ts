// Filling blanks, such as {Places 2.short}, from a generator's result.
import type { Adventure } from "./adventure/model";
import {
  type GeneratedEntry,
  type Generator,
  type GeneratorGame,
  type Item,
  itemsOf,
  type Line,
} from "./generators";
import { isMapping } from "./json";
import { capitalised, fold, slugOf } from "./words";

type Value = [key: string, text: string];

const BLANK = /\{([^{}\n]+)\}/g;

const blankKey = (written: string) =>
  fold(written)
    .split(".")
    .map((part) => part.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? part.trim())
    .join(".");

const sentences = (texts: string[]) =>
  texts.flatMap((text) => (text ? text.replace(/[^.!?…]$/, "$&.") : [])).join(" ");

const ofItem = (key: string, item: Item): Value[] => [
  [key, `[[${item.id}|${item.name}]]`],
  [`${key}.name`, item.name],
  [`${key}.id`, slugOf(item)],
];

function entryValues(game: GeneratorGame, key: string, entry: GeneratedEntry): Value[] {
  if (entry.item) return ofItem(key, entry.item);
  const details = entry.rolls.flatMap(({ row }) => Object.entries(row.details ?? {}));
  return [
    [key, sentences([entry, ...entry.more].flatMap(({ name, text }) => [name, text]))],
    [`${key}.name`, entry.name],
    [`${key}.text`, entry.text],
    // A row's own details go before those of a row that it leads to.
    ...details.reverse().map(([name, text]): Value => [`${key}.${name}`, text]),
    ...itemsOf(game, entry).flatMap(([role, item]) => ofItem(`${key}.${role}`, item)),
  ];
}

/** A line's first entry needs no number. */
const valuesOf = (game: GeneratorGame, lines: Line[]) =>
  new Map(
    lines.flatMap(({ label, entries }) =>
      entries.flatMap((entry, at) =>
        [...(at ? [] : [label]), `${label} ${at + 1}`].flatMap((key) =>
          entryValues(game, blankKey(key), entry),
        ),
      ),
    ),
  );

/** A blank that starts a sentence gets a capital. One that nothing fills is left as it is. */
const fill = (text: string, known: Map<string, string>) =>
  text.replace(BLANK, (blank, name: string, at: number) => {
    const [key, before] = [blankKey(name), text.slice(0, at)];
    const value = known.get(key) ?? blank;
    return !key.endsWith(".id") && /(^|\n|[.!?] )$/.test(before) ? capitalised(value) : value;
  });

/** A link from before a line was added lacks it, and keeps its rows just as they were. */
export const isWhole = (lines: Line[]): boolean => lines.every(({ entries }) => entries.length > 0);

/** The result to show: each entry as its row words it for the other lines. */
export function worded(game: GeneratorGame, generator: Generator, lines: Line[]): Line[] {
  if (!isWhole(lines)) return lines;
  const known = valuesOf(game, lines);
  return lines.map((line, number) => {
    const { fills = {}, tables = [] } = generator.lines[number] ?? {};
    if (Object.keys(fills).length === 0 || tables.length !== 1) return line;
    const entries = line.entries.map((entry, at) => {
      const own = new Map([["then", entry.more.map(({ name }) => name).join(" ")]]);
      for (const [name, each] of Object.entries(fills))
        own.set(name, known.get(blankKey(each[at % each.length] ?? "")) ?? "");
      const text = entry.rolls[0]?.row.worded;
      const lacks = [...(text ?? "").matchAll(BLANK)].some(
        ([, name]) => !own.get(blankKey(`${name}`)),
      );
      return text && !lacks ? { ...entry, name: fill(text, own), text: "", more: [] } : entry;
    });
    return { ...line, entries };
  });
}

/** The generator's adventure, as a pack would hold it, if the result is enough to fill it in. */
export function rolledAdventure(
  game: GeneratorGame,
  generator: Generator,
  lines: Line[],
): Adventure | undefined {
  if (!generator.adventure || !isWhole(lines)) return undefined;
  const known = valuesOf(game, worded(game, generator, lines));
  const filled = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(filled);
    if (isMapping(value))
      return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, filled(each)]));
    return typeof value === "string" ? fill(value, known) : value;
  };
  return filled(generator.adventure) as Adventure;
}
