// An installed pack's own pages, cut at their headings so that search can lead to a part of one.
import type { PackPage } from "./bundle";

const BLOCKS = /^(p|div|li|h\d|t[dh]|br|label|summary|pre)$/;
const DEEPEST = 20;

export const titleOf = ({ title, path }: PackPage): string => title || path;

export const pageRoute = (pack: string, { path }: PackPage, part = 0): string =>
  `#pack=${pack}&page=${encodeURIComponent(path)}${part ? `&part=${part}` : ""}`;

/** What comes before any heading, and then each heading with what follows it. */
export function partsOf({ typeset, markdown }: PackPage): unknown[][] {
  const parts: unknown[][] = [[]];
  for (const piece of typeset.length > 0 ? typeset : [markdown])
    if (Array.isArray(piece) && ["h2", "h3"].includes(piece[0])) parts.push([piece]);
    else parts.at(-1)?.push(piece);
  return parts;
}

export const wordsIn = (pieces: unknown[], depth = 0): string =>
  pieces
    .map((piece) => {
      if (typeof piece === "string") return piece;
      if (!Array.isArray(piece) || typeof piece[0] !== "string" || depth > DEEPEST) return "";
      return wordsIn(piece.slice(2), depth + 1) + (BLOCKS.test(piece[0]) ? " " : "");
    })
    .join("");
