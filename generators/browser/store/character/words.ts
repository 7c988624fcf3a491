import { plainDashes } from "../../rules/words";

const NEAR = 0.6;
const FEW = 20;

/** The field that a typed key means: `Max Health` and `max-health` give `max_health`. */
export const keyName = (key: string): string =>
  plainDashes(key)
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");

/** A sentence that offers the nearest known word, or all of them when there are few. */
export function hint(word: string, known: Iterable<string>): string {
  const choices = [...new Set(known)];
  const typed = word.toLowerCase().slice(0, 80);
  const [best] = choices
    .map((choice) => ({ choice, score: (2 * shared(choice, typed)) / (choice + typed).length }))
    .sort((one, other) => other.score - one.score || (one.choice < other.choice ? 1 : -1));
  if (best && best.score >= NEAR) return `Did you mean '${best.choice}'?`;
  return best && choices.length <= FEW ? `Use one of: ${choices.join(", ")}.` : "";
}

/** The letters in common as Python's difflib counts them: the longest run, then each side of it. */
function shared(one: string, other: string): number {
  let [at, otherAt, longest] = [0, 0, 0];
  for (let i = 0; i < one.length; i++)
    for (let j = 0; j < other.length; j++) {
      let run = 0;
      while (i + run < one.length && one[i + run] === other[j + run]) run++;
      if (run > longest) [at, otherAt, longest] = [i, j, run];
    }
  if (longest === 0) return 0;
  const before = shared(one.slice(0, at), other.slice(0, otherAt));
  return before + longest + shared(one.slice(at + longest), other.slice(otherAt + longest));
}

/** A value as a message shows it. */
export function shown(value: unknown): string {
  if (value === null || value === undefined) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "keys with values";
  return `'${String(value).slice(0, 60)}'`;
}
