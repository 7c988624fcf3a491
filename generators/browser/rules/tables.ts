import { parseDie } from "./dice";
import { type RandomSource, rollDice } from "./random";

/** How many rolls one roll may lead to. Tables that each call several others multiply quickly. */
export const MAX_FOLLOWED = 50;

export interface Row {
  name: string;
  text: string;
  then?: string[];
  /** The rest is for generators. */
  tags?: string[];
  not_with?: string[];
  suits?: string[];
  items?: Record<string, string>;
  details?: Record<string, string>;
  worded?: string;
}

export interface Part {
  name: string;
  low: number;
  high: number;
}

/** As much of a game's table as rolling needs, so that a user's own table can be one too. */
export interface Table {
  name: string;
  die: string;
  rows: Row[];
  ranges: [low: number, high: number][];
  parts?: Part[];
}

export type Tables = Record<string, Table>;

export interface Roll {
  table: Table;
  /** Empty for a roll that came from a link. */
  faces: number[];
  /** With any modifier added. */
  roll: number;
  modifier?: number;
  /** The row's position, counted from 0. */
  number: number;
  row: Row;
}

/** What some faces come to: their sum with any modifier, or tens and units on a d66. */
export function total(die: string, faces: number[]): number {
  const { digits, modifier } = parseDie(die);
  return digits ? Number(faces.join("")) : faces.reduce((sum, face) => sum + face, modifier);
}

/** The position of the row that a roll gives, or -1 if it is not on the table. */
export const rowNumber = (table: Table, roll: number): number =>
  table.ranges.findIndex(([low, high]) => low <= roll && roll <= high);

/** The same for a modified roll, which takes the next row up, or the top row if it passes them all. */
export function nearestRow({ ranges }: Table, roll: number): number {
  const rising = [...ranges.entries()].sort(([, one], [, other]) => one[1] - other[1]);
  return (rising.find(([, [, high]]) => high >= roll) ?? rising.at(-1))?.[0] ?? -1;
}

function modified(plain: Roll, modifier: number): Roll {
  const [roll, { table }] = [plain.roll + modifier, plain];
  const number = nearestRow(table, roll);
  return { ...plain, roll, modifier, number, row: table.rows[number] as Row };
}

export function readRoll(table: Table, roll: number, faces: number[] = []): Roll {
  const number = rowNumber(table, roll);
  const row = table.rows[number];
  if (!row) throw new Error(`${roll} is not on the ${table.die} of ${table.name}.`);
  return { table, faces, roll, number, row };
}

export const inPart = (roll: number, part?: Part): boolean =>
  !part || (part.low <= roll && roll <= part.high);

/** One roll, made again until it falls within `part`. */
export function rollOnce(table: Table, source?: RandomSource, part?: Part): Roll {
  const { count, sides } = parseDie(table.die);
  let faces: number[];
  do faces = rollDice(count, sides, source);
  while (!inPart(total(table.die, faces), part));
  return readRoll(table, total(table.die, faces), faces);
}

/** A roll, then one from `next` for each table that it leads to, depth first. */
export function follow(tables: Tables, first: Roll, next: (table: Table) => Roll): Roll[] {
  const rolls: Roll[] = [];
  const visit = (roll: Roll) => {
    rolls.push(roll);
    for (const slug of roll.row.then ?? []) {
      const table = tables[slug];
      if (table && rolls.length <= MAX_FOLLOWED) visit(next(table));
    }
  };
  visit(first);
  return rolls;
}

interface Options {
  part?: Part;
  /** Real dice, for the first table. */
  faces?: number[];
  /** Added to the roll on the first table. */
  modifier?: number;
  source?: RandomSource;
}

/** A roll on a table, then the rolls that it leads to. */
export function rollTable(tables: Tables, table: Table, options: Options = {}): Roll[] {
  const { part, faces, modifier, source } = options;
  const first = faces
    ? readRoll(table, total(table.die, faces), faces)
    : rollOnce(table, source, part);
  return follow(tables, modifier ? modified(first, modifier) : first, (called) =>
    rollOnce(called, source),
  );
}

export const rowText = ({ name, text }: Row): string => (text ? `${name} — ${text}` : name);
