// Finding the rolls and the text among a grid's columns.
import { carryOn, type Draft, dateProblem, emptyDraft, oneLine } from "./draft";
import type { Grid, GridRow } from "./grid";
import { isRollHeading } from "./head";
import { anyLead } from "./leads";
import { isDate, readSpan } from "./spans";

export const BETWEEN_COLUMNS = " — ";

/** A cell's words, without the apostrophe that keeps a spreadsheet from running them. */
const words = (cell = "") => oneLine(cell).replace(/^'(?='*[=+@-])/, "");
const isRoll = (cell?: string) => Boolean(readSpan(words(cell))) || isDate(words(cell));
const filled = ({ cells }: GridRow) => cells.map(words).filter(Boolean);
const width = ({ cells }: GridRow) => cells.map((cell) => cell.trim() !== "").lastIndexOf(true) + 1;

/** The likeliest reading first. */
export function* columnDrafts(grid: Grid): Generator<Draft> {
  const paired = fromAndTo(grid);
  const saysSo = grid.rows
    .slice(0, 5)
    .some(
      ({ cells }) =>
        /^(?:to|max|high)/i.test(words(cells[1])) && /^(?:from|min|low)/i.test(words(cells[0])),
    );
  if (!(paired && saysSo)) yield draft(grid);
  if (paired) yield draft(paired);
  const stacked = sideBySide(grid);
  if (stacked) yield draft(stacked);
}

function draft({ delimiter, rows }: Grid): Draft {
  const result = emptyDraft();
  const column = rollColumn(rows);
  const first = rows.findIndex((row) => isRoll(row.cells[column]));
  const [above, body] = [rows.slice(0, Math.max(first, 0)), rows.slice(Math.max(first, 0))];
  const last = above.at(-1);
  const header = last && filled(last).length > 1 ? last : undefined;
  // Our own CSV gives its source on every row, and some programs number the rows themselves.
  const skipped = (header?.cells ?? []).flatMap((cell, at) => {
    const values = new Set(body.map((row) => words(row.cells[at])));
    if (
      /^source$/i.test(words(cell)) &&
      values.size === 1 &&
      filled(header as GridRow).length > 2
    ) {
      above.splice(-1, 0, { line: 0, cells: [`Source: ${[...values][0]}`] });
      return at;
    }
    return at < column && !words(cell) && [...values].every(isRoll) ? at : [];
  });
  const headings = header?.cells.map(words) ?? [];
  const title = headings.find((cell, at) => cell && at !== column) ?? "";
  result.head = above.map((row) =>
    oneLine(row.cells.slice(0, width(row)).join(row.cells[0] ? delimiter : " ")),
  );
  if (header) result.head.splice(-1, 1, oneLine(`${headings[column] ?? ""} ${title}`));
  if (skipped.length > 0 && result.head[0]?.startsWith("Source: ")) result.head.unshift(title);

  const widths = new Set(body.map(width));
  const columns = header ? width(header) : widths.size === 1 ? Infinity : column + 2;
  const textOf = (row: GridRow) =>
    row.cells.reduce((text, cell, at) => {
      if (at === column || skipped.includes(at) || !cell.trim()) return text;
      // An unquoted comma in a sentence is not a column.
      const stray = /[,;]/.test(delimiter) && (at >= columns || (!header && cell.startsWith(" ")));
      if (!text) return words(cell);
      return stray ? oneLine(text + delimiter + cell) : text + BETWEEN_COLUMNS + words(cell);
    }, "");

  for (const row of body) {
    const { line } = row;
    const roll = words(row.cells[column]);
    const span = readSpan(roll);
    // A row that was added by hand may have a space where the others have a column.
    const typed = filled(row).length === 1 ? anyLead(roll, " ") : undefined;
    if (header && filled(row).join() === filled(header).join()) continue;
    if (isDate(roll)) result.problems.push(dateProblem(line, roll));
    else if (span) result.rows.push({ line, span, text: textOf(row) });
    else if (typed && Number(typed.span[0]) === Number(result.rows.at(-1)?.span?.[1]) + 1)
      result.rows.push({ line, span: typed.span, text: typed.text });
    else if (!roll) carryOn(result, { line, text: textOf(row) });
    else if (filled(row).length === 1 || (!header && row.cells[column + 1]?.startsWith(" ")))
      carryOn(result, { line, text: oneLine(row.cells.slice(column, width(row)).join(delimiter)) });
    else
      result.problems.push({
        line,
        message: `“${roll.slice(0, 40)}” is not a roll. Write it like 4, 1-3, 6- or 10+.`,
      });
  }
  return result;
}

/** The column headed by a die or "Roll", or else the first that is mostly rolls. */
function rollColumn(rows: GridRow[]): number {
  const sample = rows.slice(0, 200);
  const counts: number[] = [];
  for (const { cells } of sample)
    cells.slice(0, 50).forEach((cell, at) => {
      counts[at] = (counts[at] ?? 0) + Number(isRoll(cell));
    });
  const most = Math.max(...counts);
  const likely = counts.flatMap((count, at) => (count * 2 > most ? at : []));
  const header = sample[sample.findIndex(({ cells }) => cells.some(isRoll)) - 1]?.cells ?? [];
  const headed = (at: number) => words(header[at]) !== "" && isRollHeading(words(header[at]));
  return likely.find(headed) ?? likely[0] ?? 0;
}

/** Ranges whose two ends each have a column. */
function fromAndTo({ delimiter, rows }: Grid): Grid | undefined {
  const whole = (cell?: string) => /^-?\d+$/.test(words(cell));
  if (!rows.some(({ cells }) => whole(cells[0]) && whole(cells[1]) && cells[2])) return undefined;
  const joined = rows.map(({ line, cells: [low = "", high = "", ...rest] }) => {
    const roll = whole(low) && whole(high) ? `${low} to ${high}` : low;
    return { line, cells: [roll, ...rest] };
  });
  return { delimiter, rows: joined };
}

/** A long table printed as two or more pairs of columns. */
function sideBySide({ delimiter, rows }: Grid): Grid | undefined {
  const column = rollColumn(rows);
  const pairs = rows.flatMap(({ line, cells }) => {
    if (!isRoll(cells[column])) return { line, cells: cells.slice(column, column + 2) };
    const length = Math.ceil((cells.length - column) / 2);
    return Array.from({ length }, (_, at) => ({
      line,
      cells: cells.slice(column + 2 * at, column + 2 * at + 2),
    }));
  });
  const used = pairs.filter((row) => filled(row).length > 0);
  return used.length > rows.length ? { delimiter, rows: used } : undefined;
}
