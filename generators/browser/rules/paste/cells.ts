import { oneLine } from "./draft";
import type { GridRow } from "./grid";
import { isRollHeading } from "./head";
import { isDate, readSpan } from "./spans";

export const BETWEEN_COLUMNS = " — ";

/** A cell's words, without the apostrophe that keeps a spreadsheet from running them. */
export const words = (cell = ""): string => oneLine(cell).replace(/^'(?='*[=+@-])/, "");

export const isRoll = (cell?: string): boolean =>
  Boolean(readSpan(words(cell))) || isDate(words(cell));

export const filled = ({ cells }: GridRow): string[] => cells.map(words).filter(Boolean);

/** How many cells a row has, less any empty ones at its end. */
export const width = ({ cells }: GridRow): number =>
  cells.map((cell) => cell.trim() !== "").lastIndexOf(true) + 1;

/** The column headed by a die or "Roll", or else the first that is mostly rolls. */
export function rollColumn(rows: GridRow[]): number {
  const sample = rows.slice(0, 200);
  const counts: number[] = [];
  for (const { cells } of sample)
    for (const [at, cell] of cells.slice(0, 50).entries())
      counts[at] = (counts[at] ?? 0) + Number(isRoll(cell));
  const most = Math.max(...counts);
  const likely = counts.flatMap((count, at) => (count * 2 > most ? at : []));
  const header = sample[sample.findIndex(({ cells }) => cells.some(isRoll)) - 1]?.cells ?? [];
  return likely.find((at) => isRollHeading(words(header[at]))) ?? likely[0] ?? 0;
}
