import { characterFile, tidied } from "@common/store/character/character";
import { loadCharacter } from "@common/store/character/file";
import { decodeText } from "@common/store/text";
import fc from "fast-check";
import "../typescript/setup";
import { characters } from "../typescript/store/arbitrary";

const linesOf = (problems) => [...new Set(problems.map(({ line }) => line))];

/** The character in a file's bytes and the lines in doubt, or the lines of its problems. */
export function load(format, bytes) {
  const [text, doubts] = [decodeText(Uint8Array.from(bytes)), []];
  try {
    return { character: loadCharacter(text, format, doubts), doubts: linesOf(doubts) };
  } catch (error) {
    return linesOf(error.problems);
  }
}

export const exports = (format) =>
  fc
    .sample(characters(format), { seed: 1, numRuns: 40 })
    .map((character) => characterFile(tidied(character, format)));
