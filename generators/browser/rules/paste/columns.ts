// Finding the rolls and the text among a grid's columns.
import { BETWEEN_COLUMNS, filled, isRoll, rollColumn, width, words } from "./cells";
import { carryOn, type Draft, dateProblem, emptyDraft, oneLine } from "./draft";
import type { Grid, GridRow } from "./grid";
import { anyLead } from "./leads";
import { isDate, readSpan } from "./spans";

export function columnDraft({ delimiter, rows }: Grid): Draft {
  const column = rollColumn(rows);
  const first = Math.max(
    0,
    rows.findIndex((row) => isRoll(row.cells[column])),
  );
  const [above, body] = [rows.slice(0, first), rows.slice(first)];
  const header = above.slice(-1).find((row) => filled(row).length > 1);
  const headings = header?.cells.map(words) ?? [];
  const whole = (row: GridRow) => {
    const start = row.cells.findIndex((cell) => cell.trim());
    return oneLine(row.cells.slice(start, width(row)).join(delimiter));
  };
  const draft = emptyDraft();
  const title = headings.find((cell, at) => cell && at !== column) ?? "";
  draft.head = above.map((row) =>
    row === header ? oneLine(`${headings[column] ?? ""} ${title}`) : whole(row),
  );

  // Our own CSV repeats its source on every row, and some programs number the rows themselves.
  const values = (at: number) => [...new Set(body.map((row) => words(row.cells[at])))];
  const source = headings.findIndex((cell, at) => at > column + 1 && cell === "Source");
  const skipped = source >= 0 && values(source).length === 1 ? [source] : [];
  draft.foot = skipped.map((at) => `Source: ${values(at)}`);
  if (column === 1 && headings[0] === "" && values(0).every(isRoll)) skipped.push(0);

  const ragged = new Set(body.map(width)).size > 1;
  const columns = header ? width(header) : ragged ? column + 2 : Infinity;
  /** An unquoted comma in a sentence does not start a column. */
  const isStray = (cell: string, at: number) =>
    /[,;]/.test(delimiter) && (at >= columns || (!header && cell.startsWith(" ")));
  const textOf = ({ cells }: GridRow) =>
    cells.reduce((text, cell, at) => {
      if (at === column || skipped.includes(at) || !cell.trim()) return text;
      if (!text) return words(cell);
      return text + (isStray(cell, at) ? delimiter + cell : BETWEEN_COLUMNS + words(cell));
    }, "");

  const repeatedHeader = header && filled(header).join();
  for (const row of body.filter((each) => filled(each).join() !== repeatedHeader)) {
    const { line, cells } = row;
    const roll = words(cells[column]);
    const span = readSpan(roll);
    const alone = filled(row).length === 1;
    // A row that was added by hand may have a space where the others have a column.
    const typed = alone && !span ? anyLead(roll, " ") : undefined;
    if (isDate(roll)) draft.problems.push(dateProblem(line, roll));
    else if (span) draft.rows.push({ line, span, text: textOf(row) });
    else if (typed && Number(typed.span[0]) === Number(draft.rows.at(-1)?.span?.[1]) + 1)
      draft.rows.push({ line, span: typed.span, text: typed.text });
    else if (column > 0 && delimiter === "|" && cells.length === 1) draft.foot.push(whole(row));
    else if (!roll) carryOn(draft, { line, text: textOf(row) });
    else if (alone || isStray(cells[column + 1] ?? "", 0))
      carryOn(draft, { line, text: whole(row) });
    else {
      const message = `“${roll.slice(0, 40)}” is not a roll. Write it like 4, 1-3, 6- or 10+.`;
      draft.problems.push({ line, message });
    }
  }
  return draft;
}
