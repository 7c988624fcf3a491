// A generator's result, as the desk keeps it.
import { encodeResult } from "../generator-link";
import { entryText, type Generator, type Line as RolledLine } from "../generators";
import { slugOf } from "../words";
import { type Line, newClue, plotOf, type Story } from "./story";

export const written = (lines: RolledLine[]): Line[] =>
  lines.map(({ label, entries }) => ({ label, entries: entries.map(entryText) }));

/** A line called Clue or Clues becomes the list of Clues. */
export function rolledStory(generator: Generator, lines: RolledLine[]): Story {
  const holdsClues = ({ key }: RolledLine) => /^clues?_*$/.test(key);
  const picked = lines.flatMap(({ entries }) => entries.flatMap(({ item }) => item ?? []));
  const rest = written(lines.filter((line) => !holdsClues(line)));
  return {
    plot: plotOf(encodeResult(generator, lines), rest, picked.map(slugOf)),
    clues: written(lines.filter(holdsClues))
      .flatMap(({ entries }) => entries)
      .map((text, at) => newClue(`${at + 1}`, text)),
    scenes: [],
  };
}
