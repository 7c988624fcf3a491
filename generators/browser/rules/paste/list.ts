// A plain list, where each entry is as likely as the next.
import { BETWEEN_COLUMNS } from "./cells";
import { carryOn, type Draft, emptyDraft, type Line, oneLine } from "./draft";
import { markdownCells } from "./grid";
import { findDie, isHeadings } from "./head";

const BULLET = /^(?:[-*+–—] |[•·◦▪●‣\uf0b7] ?)(?:\[[ x]\] )?/;

/** Takes lines with their tabs, which part columns. */
export function listDraft(written: Line[]): Draft {
  const draft = emptyDraft();
  const lines = written.map(({ line, text }) => ({ line, text: withoutColumns(text, written) }));
  const bulleted = lines.filter(({ text }) => BULLET.test(text)).length * 3 > lines.length;
  const titles = bulleted ? 0 : headLength(lines);
  lines.forEach(({ line, text }, at) => {
    if (at < titles || (bulleted && !BULLET.test(text))) carryOn(draft, { line, text });
    else draft.rows.push({ line, text: text.replace(BULLET, "") });
  });
  return draft;
}

/** One column of a spreadsheet comes with its quotes, and sometimes with empty columns after it. */
function withoutColumns(text: string, all: Line[]): string {
  const everyLine = (pattern: RegExp) =>
    all.length > 1 && all.slice(0, 20).every((each) => pattern.test(each.text));
  const cells = text.startsWith("|")
    ? markdownCells(text)
    : (everyLine(/[,;]$/) ? text.replace(/[,;]{1,50}$/, "") : text)
        .replace(/^([-*•·])\t/, "$1 ")
        .split("\t");
  const entry = cells.map(oneLine).filter(Boolean).join(BETWEEN_COLUMNS);
  const inner = entry.match(/^"((?:[^"]|"")*)"$/)?.[1];
  const quotedByCsv = inner && (/[,;"]/.test(inner) || everyLine(/^".*"[,;]*$/));
  return quotedByCsv ? inner.replace(/""/g, '"') : entry;
}

/** How many lines at the top are a title or a die rather than entries. */
function headLength(lines: Line[]): number {
  const gapAfter = (at: number) => (lines[at + 1]?.line ?? 0) > (lines[at]?.line ?? 0) + 1;
  const isHead = ({ text }: Line, at: number) => {
    const named = findDie(text);
    // "2d6 rats" is an entry, while "d6 Rats" and "Rats (d6)" are headings.
    const statesDie = named && (named.leads ? !/^\p{Ll}/u.test(named.rest) : /[)\]]$/.test(text));
    const setApart =
      at === 0 &&
      lines.length > 2 &&
      gapAfter(0) &&
      !lines.some((_, other) => other > 0 && gapAfter(other));
    return statesDie || /^#+ |:$/.test(text) || isHeadings(text) || setApart;
  };
  const dieBelowTitle = lines[1] && findDie(lines[1].text)?.leads && isHead(lines[1], 1);
  return dieBelowTitle ? 2 : lines[0] && isHead(lines[0], 0) ? 1 : 0;
}
