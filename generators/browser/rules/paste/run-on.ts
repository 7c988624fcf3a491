// Rows that share a line, as when a page's columns or line breaks are lost in copying.

/** A roll that stands before a capital, so that "Lose 4 coins" is left alone. */
const NEXT_ROW = / (?=\d{1,3}(?: ?[-–—] ?\d{1,3})?[.):]? \p{Lu})/u;
const STARTS_WITH_ROLL = /^\d{1,3}(?: ?[-–—] ?\d{1,3})?[.):]? \D/;
/** Fewer than this could be a coincidence. */
const FEWEST = 3;

/** One row a line, if the text looks run together. The caller must see that the rolls add up. */
export function unfolded(lines: string[]): string[] | undefined {
  const written = lines.map((line) => line.trim()).filter(Boolean);
  if (written.some((line) => /[\t|]/.test(line))) return undefined;
  const parts = written.map((line) => line.split(NEXT_ROW));
  if (written.length === 1) {
    const [line = "", rows = []] = [written[0], parts[0]];
    if (rows.length >= FEWEST) return rows;
    const entries = line.split(line.includes(";") ? "; " : ", ");
    return entries.length >= FEWEST && !/^\W*\d|[.!?]$/.test(line) ? entries : undefined;
  }
  // In columns, every line of rows has several, except perhaps the last.
  const rows = parts.filter(([first = ""]) => STARTS_WITH_ROLL.test(first));
  const full = rows.at(-1)?.length === 1 ? rows.slice(0, -1) : rows;
  return full.length >= FEWEST && full.every((row) => row.length > 1) ? parts.flat() : undefined;
}
