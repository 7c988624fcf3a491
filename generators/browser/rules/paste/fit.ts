// Settling on a die, and on the numbers that each row covers.
import { type Dice, dieName, parseDie, plainDice, results } from "../dice";
import type { DraftRow } from "./draft";
import type { Span } from "./spans";

export type Range = [low: number, high: number];

export interface Fit {
  die: Dice;
  ranges: Range[];
  note?: string;
}

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** Throws if there is no such die, or a list does not go into it. */
export function fitDie(rows: DraftRow[], stated?: string): Fit {
  const die = stated ? parseDie(stated) : undefined;
  const spans = rows.flatMap(({ span }) => (span ? [span] : []));
  return spans.length > 0
    ? fitSpans(spans, die)
    : fitList(rows.length, die ?? plainDice(1, rows.length));
}

function fitList(length: number, die: Dice): Fit {
  const all = results(die);
  const each = all.length / length;
  if (each !== 1 && (!Number.isInteger(each) || (die.count > 1 && !die.digits)))
    throw new Error(
      `A ${dieName(die)} has ${all.length} results, but the list has ${length}. ` +
        "Number the rows, or take out the die to give each the same chance.",
    );
  const range = (_: unknown, at: number) => [all[at * each], all[(at + 1) * each - 1]] as Range;
  return { die, ranges: Array.from({ length }, range) };
}

function fitSpans(spans: Span[], stated?: Dice): Fit {
  const ends = readZeros(spans, stated);
  const numbers = ends.flat().filter(Number.isFinite);
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  const fromZero = stated?.count === 1 && !stated.modifier && min === 0 && max === stated.sides - 1;
  const die = fromZero ? plainDice(1, max + 1, -1) : (stated ?? infer(ends, min, max));
  const all = results(die);
  const [lowest, highest] = [all[0] as number, all.at(-1) as number];
  const ranges = ends.map(
    ([low, high]): Range => [
      low === -Infinity ? Math.min(lowest, high) : low,
      high === Infinity ? Math.max(highest, low) : high,
    ],
  );
  const why = fromZero ? "The rows count from 0" : "No die is given";
  const obvious = die.count === 1 && !die.modifier && highest === max;
  const note =
    fromZero || (!stated && !obvious) ? `${why}, so this is read as ${dieName(die)}.` : undefined;
  return { die, ranges, note };
}

/** On percentile dice 00 is 100, and on a d10 0 is 10, unless the table counts up from zero. */
function readZeros(spans: Span[], stated?: Dice): Range[] {
  const isZero = (end: string) => /^0+$/.test(end);
  const top = Math.max(...spans.flat().map(Number));
  const countsFromZero =
    spans.some(([low, high]) => (isZero(low) && !isZero(high)) || low.startsWith("-")) ||
    (stated && stated.count + stated.modifier <= 0);
  return spans.map(([low, high], at) => {
    const value = (end: string) => {
      const percentile = end.length > 1 || (top === 9 && (at > 0 || stated?.sides === 10));
      const wraps = Number(low) > 0 || (!countsFromZero && percentile);
      return isZero(end) && wraps ? 10 ** end.length : Number(end);
    };
    return [low ? value(low) : -Infinity, high ? value(high) : Infinity];
  });
}

function infer(ends: Range[], min: number, max: number): Dice {
  const all = ends.flat();
  const [openBelow, openAbove] = [all.includes(-Infinity), all.includes(Infinity)];
  if (openBelow && openAbove && min >= 2 && max > 6 && max <= 12) return plainDice(2, 6);
  if (min === 11 && max > 60 && all.every((end) => /^[1-6][1-6]$/.test(`${end}`)))
    return parseDie("d66");
  const sides = USUAL_SIDES.find((each) => (openAbove ? each * min >= max : each * min === max));
  if (!openBelow && min > 1 && min <= 4 && sides) return plainDice(min, sides);
  const highest = openAbove ? (USUAL_SIDES.find((each) => each >= max) ?? max) : max;
  const shift = Math.min(min - 1, 0);
  return parseDie(dieName(plainDice(1, highest - shift, shift)));
}
