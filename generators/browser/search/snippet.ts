import type { Hit } from "./engine";
import { stemsOf } from "./tokens";

const LENGTH = 190;

export interface Piece {
  text: string;
  matched: boolean;
}

/** The start of a hit's text, or else the sentence that made it a hit, in pieces to highlight. */
export function snippet({ entry, terms }: Hit): Piece[] {
  const wanted = new Set(terms);
  const isWanted = (word: string) => stemsOf(word).some((term) => wanted.has(term));
  const matches = (text: string) => text.split(" ").some(isWanted);
  const named = matches(entry.name) || entry.aliases.some(matches);
  const sentences = named ? [] : (`${entry.text} ${entry.body}`.match(/[^.?!·]+[.?!·]*\s*/g) ?? []);
  const first = Math.max(0, sentences.findIndex(matches));
  const text = first === 0 ? entry.text : sentences.slice(first).join("");
  const shown = text.length > LENGTH ? `${text.slice(0, LENGTH).replace(/\s+\S*$/, "")}…` : text;
  const pieces: Piece[] = [];
  for (const word of shown.split(/(\s+)/)) {
    const matched = isWanted(word);
    const last = pieces.at(-1);
    if (last?.matched === matched) last.text += word;
    else pieces.push({ text: word, matched });
  }
  return pieces;
}
