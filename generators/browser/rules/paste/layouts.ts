// Grids that must be rearranged before each of their rows is one roll and its text.
import { filled, isRoll, rollColumn, width, words } from "./cells";
import type { Grid, GridRow } from "./grid";

const MAX_SIDE_BY_SIDE = 12;

/** The likeliest arrangement first. */
export function* layouts(grid: Grid): Generator<Grid> {
  const { delimiter, rows } = grid;
  const paired = rows.some(({ cells }) => hasBothEnds(cells) && cells[2]);
  if (!(paired && rows.slice(0, 5).some(saysFromAndTo))) yield grid;
  if (paired) yield { delimiter, rows: rows.map(joinEnds) };
  if (rows.some((row) => width(row) > MAX_SIDE_BY_SIDE)) return;
  const stacked = stack(rows);
  if (stacked.length > rows.length) yield { delimiter, rows: stacked };
}

const hasBothEnds = ([low, high]: string[]) =>
  [low, high].every((end) => /^-?\d+$/.test(words(end)));

const saysFromAndTo = ({ cells: [low, high] }: GridRow) =>
  /^(?:from|min|low)/i.test(words(low)) && /^(?:to|max|high)/i.test(words(high));

function joinEnds({ line, cells }: GridRow): GridRow {
  const [low = "", high, ...rest] = cells;
  return { line, cells: [hasBothEnds(cells) ? `${low} to ${high}` : low, ...rest] };
}

/** A long table printed as two or more pairs of columns, side by side. */
function stack(rows: GridRow[]): GridRow[] {
  const column = rollColumn(rows);
  return rows
    .flatMap((row) => {
      const cells = row.cells.slice(column, width(row));
      const length = isRoll(cells[0]) ? Math.ceil(cells.length / 2) : 1;
      return Array.from({ length }, (_, at) => ({
        ...row,
        cells: cells.slice(2 * at, 2 * at + 2),
      }));
    })
    .filter((row) => filled(row).length > 0);
}
