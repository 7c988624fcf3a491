// Adds entries that no build has seen, as `render/search/__init__.py` would have indexed them.
import { sum } from "../rules/sum";
import type { Entry, Index } from "./index";
import { reader } from "./words";

export interface Findable extends Pick<Entry, "url" | "name" | "kind" | "game" | "source"> {
  aliases: string[];
  questions: string[];
  text: string;
}

const [SHOWN, SEARCHED, MAX_REPEATS] = [180, 3000, 3];

/** A copy. The book's own terms keep their weights, so that a library upsets no answer. */
export function extended(index: Index, more: Findable[]): Index {
  const { keyWords, stem } = reader(index.english);
  const [entries, terms, weights] = [[...index.entries], [...index.terms], [...index.weights]];
  const [inPhrases, inTexts] = [postings(index.inPhrases), postings(index.inTexts)];
  const numbers = new Map(terms.map((term, at) => [term, at]));
  const spellings = new Set(index.spellings);
  const termsIn = (text: string) =>
    keyWords(text).map((word) => {
      const term = stem(word);
      if (!numbers.has(term)) numbers.set(term, terms.push(term) - 1);
      return numbers.get(term) as number;
    });
  const [phrases, spread]: [number[][], number[]] = [[], []];
  for (const { aliases, questions, text, ...entry } of more) {
    const said = [entry.name, ...aliases, ...questions];
    const own = said.map((each) => [...new Set(termsIn(each))]);
    for (const phrase of own) {
      for (const term of phrase) inPhrases.add(term, index.phraseWeights.length + phrases.length);
      phrases.push(phrase);
    }
    for (const word of said.flatMap(keyWords))
      if (word.length > stem(word).length + 2) spellings.add(word);
    const used = termsIn(`${entry.kind} ${text.slice(0, SEARCHED)}`);
    const counts = new Map<number, number>();
    for (const term of used) {
      counts.set(term, (counts.get(term) ?? 0) + 1);
      if ((counts.get(term) ?? 0) <= MAX_REPEATS) inTexts.add(term, entries.length);
    }
    const named = new Set(own.flat());
    for (const term of new Set([...named, ...used]))
      spread[term] = (spread[term] ?? 0) + (named.has(term) ? 3 : 1);
    const sizes = { names: 1 + aliases.length, phrases: own.length, length: used.length };
    entries.push({ ...entry, ...sizes, role: "rule", text: cut(text) });
  }
  for (let term = weights.length; term < terms.length; term++) {
    const share = (spread[term] ?? 0) / entries.length;
    weights.push(Math.max(1, Math.round(Math.log(1 + 2 / (share + 0.004)) * 3)));
  }
  const weighed = phrases.map((phrase) => sum(phrase.map((term) => weights[term] ?? 0)));
  return {
    ...index,
    entries,
    terms,
    weights,
    spellings: [...spellings],
    inPhrases: inPhrases.steps,
    inTexts: inTexts.steps,
    phraseWeights: [...index.phraseWeights, ...weighed],
  };
}

const cut = (text: string) =>
  text.length > SHOWN ? `${text.slice(0, SHOWN).replace(/[\s.,:;·]+\S*$/, "")}…` : text;

/** A copy of each term's steps, to which later places can be added. */
function postings(built: number[][]) {
  const [steps, last] = [built.map((each) => [...each]), built.map((each) => sum(each))];
  const add = (term: number, place: number) => {
    steps[term] ??= [];
    steps[term].push(place - (last[term] ?? 0));
    last[term] = place;
  };
  return { steps, add };
}
