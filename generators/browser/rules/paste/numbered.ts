// Rows that each start with a roll, as a book or a person writes them, wrapped lines and all.
import { parseDie, results } from "../dice";
import { carryOn, type Draft, dateProblem, emptyDraft, type Line } from "./draft";
import type { Range } from "./fit";
import { readHead } from "./head";
import { anyLead, type Lead, type Mark, usualMark } from "./leads";
import { leadingDate } from "./spans";

/** The likeliest reading first. */
export function* numberedDrafts(lines: Line[]): Generator<Draft> {
  const usual = usualMark(lines);
  const likeliest = draft(lines, usual, 0);
  yield likeliest;
  // "1 - 3 rats" is one roll in some tables, and three in others. No row may vanish in the change.
  const other = draft(lines, usual === "-" ? " " : "-", 0);
  if (likeliest.problems.length === 0 && other.rows.length === likeliest.rows.length) yield other;
  // A title may start with a number: "20 Things in the Cellar".
  const [title, next] = lines.slice(0, 2).map(({ text }) => anyLead(text, usual));
  if (title?.mark === " " && isSingle(title) && lowOf(title) > (next ? lowOf(next) : 1))
    yield draft(lines, usual, 1);
}

/** Whether the text has rolls beyond doubt, rather than a few entries such as "3 rats". */
export function surelyNumbered(lines: Line[]): boolean {
  const leads = lines.flatMap(({ text }) => anyLead(text, " ") ?? []);
  if (leads.length === lines.length && leads.every((lead) => isSingle(lead) && !lead.text))
    return false;
  const sure = leads.filter((lead) => lead.mark !== " " || !isSingle(lead)).length;
  const lows = leads.map(lowOf);
  const unbroken = lines.slice(-leads.length).every(({ text }) => anyLead(text, " "));
  const rising = unbroken && lows.every((low, at) => low >= (lows[at - 1] ?? 0));
  const counting = lows.length > 1 && (rising || lows.slice(0, 2).includes(1));
  return (
    sure > 1 || (counting && lows.length * 2 >= lines.length) || (sure > 0 && lines.length < 3)
  );
}

const isSingle = ({ span }: Lead) => span[0] === span[1];
const lowOf = ({ span }: Lead) => (span[0] === "00" ? 100 : Number(span[0] || span[1]));

function draft(lines: Line[], usual: Mark, titles: number): Draft {
  const result = emptyDraft();
  const leads = lines.map(({ text }, at) => (at < titles ? undefined : anyLead(text, usual)));
  const start = Math.max(
    0,
    leads.findIndex((each) => each?.mark === usual),
  );
  const [lowest, highest] = bounds(lines.slice(0, start), leads, usual);
  let reached = 0;
  /** Whether a line's number is only the first word of text that wrapped. */
  const isWrapped = (lead: Lead, at: number) => {
    const low = lowOf(lead);
    const outside = low < lowest || low > highest;
    const sentence = /^\p{Ll}/u.test(lead.text);
    if (lead.mark !== usual && usual !== " ")
      return result.rows.at(-1)?.text === "" || (outside && (sentence || low !== reached + 1));
    // With no punctuation to go by, it must also break a sequence that is whole without it.
    if (usual !== " " || !isSingle(lead) || low === reached + 1) return false;
    const next = leads.slice(at + 1, at + 20).find(Boolean);
    const whole =
      reached > 0 && (next ? lowOf(next) === reached + 1 : sentence && reached === highest);
    return whole && (outside || (sentence && highest === Infinity && low > reached));
  };
  for (const [at, each] of lines.entries()) {
    const lead = leads[at];
    const date = usual === " " && leadingDate(each.text);
    if (date) result.problems.push(dateProblem(each.line, date));
    else if (!lead || isWrapped(lead, at)) carryOn(result, each);
    else {
      result.rows.push({ line: each.line, span: lead.span, text: lead.text });
      reached = Number(lead.span[1]);
    }
  }
  return result;
}

/** The die's lowest and highest results: as stated, or as far as the punctuated rows go. */
function bounds(head: Line[], leads: (Lead | undefined)[], usual: Mark): Range {
  try {
    const all = results(parseDie(readHead(head.map(({ text }) => text)).die ?? ""));
    return [all[0] as number, all.at(-1) as number];
  } catch {
    if (usual === " ") return [-Infinity, Infinity];
    const ends = leads.flatMap((each) => (each?.mark === usual ? each.span : []));
    const numbers = ends.filter(Boolean).map((end) => (end === "00" ? 100 : Number(end)));
    return numbers.reduce<Range>(
      ([low, high], end) => [Math.min(low, end), Math.max(high, end)],
      [Infinity, -Infinity],
    );
  }
}
