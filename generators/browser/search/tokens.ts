import { stemmer } from "stemmer";
import { fold, plainDashes } from "../rules/words";

// A band such as 6-, 7-9 or 10+, or else a word with its hyphens.
const TOKEN = /\d+-\d+|\d+[-+](?![a-z0-9])|[a-z0-9]+(?:-[a-z0-9]+)*/g;

// "Will" is missing on purpose: it is a Skill in one game and an attribute in the other.
const FILLER = new Set(
  `a about am an and any are as at be been by can could did do does for from get gets had happen
  happens has have how i if im in into is it its me mean means my of on or our should so that the
  their them then there they this to us was we what whats when where which who why with work works
  would you your`.split(/\s+/),
);

const words = (text: string): string[] => fold(plainDashes(text)).match(TOKEN) ?? [];

const isBand = (word: string): boolean => /^\d+[-+]\d*$/.test(word);

/** Most words recur, so each is worked out once. */
function remembered<T>(find: (text: string) => T): (text: string) => T {
  const found = new Map<string, T>();
  return (text) => {
    const value = found.get(text) ?? find(text);
    found.set(text, value);
    return value;
  };
}

/** One form for a word's plural, tenses and spellings. */
export const stem = remembered(findStem);

/** The stems of a word as it is written, with any capitals, hyphens and punctuation. */
export const stemsOf = remembered((written) => indexWords(written).map(stem));

function findStem(word: string): string {
  if (/\d/.test(word)) return word.replace(/(\d)s$/, "$1");
  return stemmer(
    word
      .replace(/(?<stem>...)our/, "$<stem>or")
      .replace(/(?<stem>...)is(?<end>e|ed|es|ing|ation)$/, "$<stem>iz$<end>")
      .replace(/ence(s?)$/, "ense$1"),
  );
}

/** The words to index. A hyphenated word counts both in its parts and joined. */
export const indexWords = (text: string): string[] =>
  words(text).flatMap((word) =>
    isBand(word) || !word.includes("-") ? [word] : [...word.split("-"), word.replaceAll("-", "")],
  );

/** The words that carry a query's or a name's meaning, or all of them if none do. */
export function keyWords(text: string): string[] {
  const asked = text.replace(/\bwill (?=(i|we|it|my|the|they|he|she|an?)\b)/gi, "");
  const all = words(asked).flatMap((word) => (isBand(word) ? [word] : word.split("-")));
  const meaningful = all.filter((word) => !FILLER.has(word));
  return meaningful.length > 0 ? meaningful : all;
}
