// Splitting text that has columns: CSV in its dialects, cells copied from a sheet, and Markdown.
import Papa from "papaparse";
import { oneLine } from "./draft";
import { isDate, readSpan } from "./spans";

export interface GridRow {
  line: number;
  /** As written, so that a cell split at a stray comma can be put together again. */
  cells: string[];
}

export interface Grid {
  delimiter: string;
  rows: GridRow[];
}

const DELIMITERS = ["\t", "|", ";", ","];
/** Enough lines to tell how a table is laid out. */
const SAMPLE = 200;

const isRoll = (cell = "") => {
  const text = oneLine(cell).replace(/^"|"$/g, "");
  return Boolean(readSpan(text)) || isDate(text);
};

/** The text's cells, if it has a column of rolls. */
export function readGrid(lines: string[]): Grid | undefined {
  const stated = lines.find((line) => line.trim())?.match(/^"?sep=(.)"?[,;\t ]*$/i);
  const body = lines.map((line) => (line === stated?.[0] ? "" : line));
  const sample = body.filter((line) => line.trim()).slice(0, SAMPLE);
  const votes = (delimiter: string) =>
    sample.filter((line) => {
      const cells = line.split(delimiter).filter((cell) => cell.trim());
      // A word before a number is no column of rolls if it is parted by a comma and a space.
      const tight = delimiter === "\t" || delimiter === "|" || !/[,;] /.test(line.slice(-9));
      const thousands = /^\d{1,3},000 /.test(line);
      return (
        line.includes(delimiter) &&
        !thousands &&
        (isRoll(cells[0]) || (tight && cells.some(isRoll)))
      );
    }).length;
  const counts = DELIMITERS.map(votes);
  const most = Math.max(...counts);
  const delimiter = stated?.[1] ?? (DELIMITERS[counts.indexOf(most)] as string);
  const numbered = sample.filter((line) => /^\W{0,3}\d+(?![\dd])/i.test(line)).length;
  if (most === 0 || (!stated && most * 2 <= numbered)) return undefined;
  const rows = split(body, delimiter).filter(({ cells }) => cells.some((cell) => cell.trim()));
  return { delimiter, rows };
}

function split(lines: string[], delimiter: string): GridRow[] {
  const plain = (text: string) => text.split(delimiter);
  const byLine = (cells: (text: string) => string[]) =>
    lines.map((text, at) => ({ line: at + 1, cells: cells(text) }));
  if (delimiter === "|") return byLine(markdownCells);
  // Quotes between tabs are usually speech, unless a spreadsheet had a reason to add them.
  const quoted = /^"|""|\t"[^"]*$/;
  if (delimiter === "\t" && !lines.some((line) => quoted.test(line))) return byLine(plain);
  const typed = lines.map((line) => line.trimEnd().replace(/^([^",;]*[,;]) +"(?=.*"$)/, '$1"'));
  const { data, errors } = Papa.parse<string[]>(typed.join("\n"), { delimiter, newline: "\n" });
  // A stray quote must not swallow the rows below it.
  if (errors.length > 0)
    return byLine((text) => {
      const alone = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
      return alone.errors.length > 0 ? plain(text) : (alone.data[0] ?? []);
    });
  let next = 1;
  return data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
}

export function markdownCells(line: string): string[] {
  const cells = [""];
  for (const [piece] of line.matchAll(/\\[!-/:-@[-`{-~]|[^|\\]+|./g)) {
    if (piece === "|") cells.push("");
    else cells[cells.length - 1] += piece.replace(/^\\(?=.)/, "");
  }
  return cells;
}
