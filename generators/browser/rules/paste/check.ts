import { type Dice, dieName, rangeLabel, results } from "../dice";
import type { FlatRow } from "../exports";
import { grouped } from "../words";
import type { Remark } from "./draft";

/** The longest name that a pack accepts, so that every table can be downloaded as one. */
export const MAX_ROW_LENGTH = 2000;

export type PlacedRow = FlatRow & { line: number };

/** Rows that are empty, too long or off the die, then gaps and overlaps. Takes them lowest first. */
export function checkRows(rows: PlacedRow[], die: Dice): Remark[] {
  const problems: Remark[] = [];
  const all = results(die);
  const [lowest, highest, name] = [all[0] as number, all.at(-1) as number, dieName(die)];
  const covers = (low: number, high: number) => {
    const hit = die.digits ? all.filter((each) => low <= each && each <= high) : [low, high];
    return low <= high && hit.length > 0 ? rangeLabel(hit[0] as number, hit.at(-1) as number) : "";
  };
  const gap = (line: number, missed: string) =>
    missed &&
    problems.push({ line, message: `There is a gap: no row covers ${missed} on the ${name}.` });
  let reached = lowest - 1;
  let owner = 0;
  for (const { line, low, high, name: text } of rows) {
    const report = (message: string) => problems.push({ line, message });
    const span = rangeLabel(low, high);
    if (!text) report(`${span} has no text.`);
    if (text.length > MAX_ROW_LENGTH)
      report(`This row is over the limit of ${grouped(MAX_ROW_LENGTH)} characters.`);
    if (low > high) report(`${span} runs downwards. Put the lower number first.`);
    else if (low < lowest || high > highest || !covers(low, high))
      report(`${span} is not on the ${name}, which gives ${rangeLabel(lowest, highest)}.`);
    else if (low <= reached)
      report(
        `There is an overlap: line ${owner} also covers ${rangeLabel(low, Math.min(high, reached))}.`,
      );
    else gap(line, covers(reached + 1, low - 1));
    if (low <= highest && high > reached) [reached, owner] = [high, line];
  }
  gap(owner, covers(reached + 1, highest));
  return problems;
}
