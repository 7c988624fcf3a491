import type { Span } from "./spans";

export interface Remark {
  /** The line of the pasted text, counted from 1, or 0 for the table as a whole. */
  line: number;
  message: string;
}

export interface Line {
  line: number;
  text: string;
}

export interface DraftRow extends Line {
  /** Absent in a plain list. */
  span?: Span;
}

/** One way to read the pasted text, before its rolls are checked against a die. */
export interface Draft {
  /** The lines above the rows: a title, a description, column headings. */
  head: string[];
  rows: DraftRow[];
  /** Notes found beside or below the rows. */
  foot: string[];
  /** The lines that were joined to the row above. */
  joined: number[];
  problems: Remark[];
}

export const emptyDraft = (): Draft => ({ head: [], rows: [], foot: [], joined: [], problems: [] });

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Adds a line to the row above it, or to the head if there is no row yet. */
export function carryOn(draft: Draft, { line, text }: Line): void {
  const above = draft.rows.at(-1);
  if (!above) draft.head.push(text);
  else if (!above.text) above.text = text;
  else {
    above.text += ` ${text}`;
    draft.joined.push(line);
  }
}

export const dateProblem = (line: number, written: string): Remark => ({
  line,
  message:
    `“${written}” is a date, which a spreadsheet probably made from a range such as 1-2. ` +
    "Type the range again here, or write it in the spreadsheet as “1 to 2”.",
});
