// What the lines above a table's rows say: its name, its die and its description.
import { plainDashes } from "../words";
import { oneLine } from "./draft";

const DIE = /(^|[^\p{L}\d])((?:\d{1,3})?[dw](?:\d{1,9}|%)(?:[+-]\d+| [+-] \d+)?)(?![\p{L}\d])/iu;
const ROLL_WORD = /^(?:roll(?:ed|s)?|dice|die|range|number|no|nr|score|total)$/i;
const OTHER_WORD =
  /^(?:results?|text|entry|entries|outcome|description|details|name|item|value|effect|from|to|min|max|low|high)$/i;

const wordsOf = (line: string) => line.split(/[\s#.,;:|/()]+/).filter(Boolean);

/** The die that a line names, and what else the line says. */
export function findDie(line: string): { die: string; rest: string; leads: boolean } | undefined {
  const match = plainDashes(line).match(DIE);
  if (!match) return undefined;
  const [whole, before = "", die = ""] = match;
  const start = (match.index ?? 0) + before.length;
  const [left, right] = [line.slice(0, start), line.slice(start + whole.length - before.length)];
  const opening = left.replace(/[([]?(?:\b(?:roll(?: an?| on)?|dice|die):? ?)?[([]?$/i, "");
  const rest = oneLine(`${opening} ${right.replace(/^[)\]]?(?: roll\b)?/i, "")}`);
  return {
    die: die.replace(/w/i, "d"),
    rest: rest.replace(/^[-–—:,] ?| ?[-–—:,]$/g, ""),
    leads: opening === "",
  };
}

/** Whether a line has only the words that any table's columns might have. */
export const isHeadings = (line: string): boolean =>
  wordsOf(line).every((word) => ROLL_WORD.test(word) || OTHER_WORD.test(word));

export function isRollHeading(cell: string): boolean {
  const named = findDie(unadorned(cell));
  if (named) return isHeadings(named.rest);
  return cell !== "" && wordsOf(cell).every((word) => ROLL_WORD.test(word));
}

const unadorned = (line: string) =>
  line.replace(/^#+ |^\/\/ /, "").replace(/^(\*\*|__)(.+)\1:?$/, "$2");

export function readHead(head: string[]): { name: string; text: string; die?: string } {
  const lines = head.map(unadorned);
  const found = lines.map(findDie);
  // Column headings know best, then the title; a description may mention any die in passing.
  const leading = found.map((each) => each?.leads).lastIndexOf(true);
  const named = leading >= 0 ? leading : found.findIndex(Boolean);
  const said = lines
    .map(
      (line, at) => (at === named && (at === 0 || at === leading) ? found[at]?.rest : line) ?? "",
    )
    .map((line) => line.replace(/:$/, ""));
  const headings = (at: number) =>
    (at > 0 && at === leading && at === lines.length - 1 && said.slice(0, at).some(Boolean)) ||
    (at === lines.length - 1 && isHeadings(said[at] ?? ""));
  const [name = "", ...rest] = said.filter((line, at) => line && !headings(at));
  return { name, text: rest.join(" "), die: found[named]?.die };
}
