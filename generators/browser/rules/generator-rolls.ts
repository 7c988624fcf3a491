// Rolling a generator, so that no line contradicts another.
import {
  collection,
  entryText,
  type GeneratedEntry,
  type Generator,
  type GeneratorGame,
  type GeneratorLine,
  type Item,
  type Line,
  lineKeys,
  linesOf,
  picked,
  rolled,
} from "./generators";
import { type RandomSource, sample } from "./random";
import { rollTable } from "./tables";
import { slugify } from "./words";

const TRIES_AN_ENTRY = 100;
const TRIES_A_RESULT = 100;

const rulesOut = ({ rolls }: GeneratedEntry, other: GeneratedEntry) =>
  rolls.some(({ table, row: { suits = [], not_with = [] } }) => {
    const id = other.item?.id;
    if (!id) return other.rolls.some(({ row }) => row.tags?.some((tag) => not_with.includes(tag)));
    // An item that the table never names, such as a pack's, suits every row.
    const isNamed = table.rows.some((row) => row.suits?.includes(id));
    return isNamed && suits.length > 0 && !suits.includes(id);
  });

export const agree = (some: GeneratedEntry[], others: GeneratedEntry[]): boolean =>
  some.every((one) => others.every((other) => !rulesOut(one, other) && !rulesOut(other, one)));

const names = (entry: GeneratedEntry) => [entry, ...entry.more].map(({ name }) => name);
const told = (entries: GeneratedEntry[]) => entries.map(entryText).join("\n");

/** Up to `count` different entries that agree with those `beside` them. */
function rollLine(
  game: GeneratorGame,
  line: GeneratorLine,
  beside: GeneratedEntry[],
  source?: RandomSource,
): GeneratedEntry[] {
  if (line.pick) {
    const fits = (item: Item) =>
      Object.entries(line.where).every(([key, value]) =>
        [item[key as keyof Item]].flat().some((held) => slugify(`${held}`) === value),
      ) && agree([picked(item)], beside);
    const candidates = Object.values(collection(game, line.pick)).filter(fits);
    return sample(candidates, line.count, source).map(picked);
  }
  const entries: GeneratedEntry[] = [];
  // A row comes up twice in a result only once no other row is left.
  for (const isFussy of [true, false])
    for (let left = line.count * TRIES_AN_ENTRY; left > 0 && entries.length < line.count; left--) {
      const entry = rolled(game, line, (table) => rollTable(game.tables, table, { source }));
      const others = [...beside, ...entries];
      const repeats = isFussy
        ? others.some(
            (other) => names(other).includes(entry.name) || names(entry).includes(other.name),
          )
        : entries.map(entryText).includes(entryText(entry));
      if (!repeats && agree([entry], others)) entries.push(entry);
    }
  return entries;
}

/**
 * Rolls the chosen lines again. Each changes if it can, or the tap would seem to do nothing. Other
 * lines change only if there is no other way to agree, the last first, and a locked one never does.
 */
export function rollAgain(
  game: GeneratorGame,
  generator: Generator,
  old: Line[],
  chosen: (key: string) => boolean,
  source?: RandomSource,
  locked: string[] = [],
): Line[] {
  const keys = lineKeys(generator);
  const slots = generator.lines.map((line, at) => {
    const key = keys[at] as string;
    const before = old.find((each) => each.key === key)?.entries ?? [];
    // Picks go before other chosen lines, since rows are chosen to suit them.
    const turn = chosen(key) ? (line.pick ? 1 : 2) : locked.includes(key) ? 0 : 3;
    return { line, key, before, turn, weight: 2 ** -(at + 1) };
  });
  slots.sort((one, other) => one.turn - other.turn);

  const attempt = () => {
    const drawn = new Map<string, GeneratedEntry[]>();
    let cost = 0;
    for (const { line, key, before, turn, weight } of slots) {
      const beside = [...drawn.values()].flat();
      const stays = turn === 0 || (turn === 3 && agree(before, anew(drawn)));
      const entries = stays ? before : rollLine(game, line, beside, source);
      drawn.set(key, entries);
      if (stays) continue;
      if (entries.length === 0) cost += 2 * slots.length;
      else if (!chosen(key)) cost += weight;
      else if (told(entries) === told(before)) cost += 1;
    }
    return { drawn, cost };
  };
  // Lines that disagreed already, as an old link's may, are left to their owner.
  const anew = (drawn: Map<string, GeneratedEntry[]>) =>
    slots.flatMap(({ key, before }) => (drawn.get(key) === before ? [] : (drawn.get(key) ?? [])));

  let best = attempt();
  for (let left = TRIES_A_RESULT; left > 0 && best.cost > 0; left--) {
    const next = attempt();
    if (next.cost < best.cost) best = next;
  }
  return linesOf(generator, (_, key) => best.drawn.get(key) ?? []);
}

export const rollGenerator = (
  game: GeneratorGame,
  generator: Generator,
  source?: RandomSource,
): Line[] => rollAgain(game, generator, [], () => true, source);
