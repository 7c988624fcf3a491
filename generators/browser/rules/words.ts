const UNSPLIT: Record<string, string> = { ł: "l", ø: "o", đ: "d", æ: "ae", œ: "oe", ß: "ss" };

/** Lower case, without accents or apostrophes. */
export const fold = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[łøđæœß]/g, (letter) => UNSPLIT[letter] ?? letter)
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "");

/** The id form of a name, as in Python. */
export const slugify = (name: string): string =>
  fold(name)
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** As `slugify`, but letters of other scripts are kept, so that such names stay distinct. */
export const nameKey = (name: string): string =>
  fold(name)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "") || name.trim();

/** A name as the start of a file's name. One in another script keeps its own letters. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = slugify(name) === nameKey(name) ? slugify(name) : words.join("-");
  return [...stem].slice(0, 60).join("");
}

export const slugOf = (item: { id: string }): string => item.id.slice(item.id.lastIndexOf("/") + 1);

export const plainDashes = (text: string): string => text.replace(/[‐‑‒–—―−]/g, "-");

/** A modifier as a book prints it: +1, 0, −1. */
export const signed = (value: number): string =>
  value > 0 ? `+${value}` : String(value).replace("-", "−");

/** 10,000. Intl would do it, but its first use stalls a phone. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** A chance from 0 to 1, never rounded to a false certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/** A Text with each `[[id|label]]` link reduced to its label. */
export const plain = (text: string): string =>
  text.replace(/\[\[(?:[^[\]|\n]+\|)?([^[\]\n]+)\]\]/g, "$1");

export const nameIn = (items: Record<string, { name: string }>, slug: string | null): string =>
  items[slug ?? ""]?.name ?? slug ?? "";

export const joined = (parts: unknown[], by = " · "): string => parts.filter(Boolean).join(by);

/** With each loose accent joined to its letter. Use it on parsed values, never on syntax. */
export const composed = (text: string): string =>
  text
    // Sorting a pile of accents takes quadratic time, so one that no language has is left alone.
    .split(/(\p{M}{31,})/u)
    .map((part, at) => (at % 2 ? part : part.normalize("NFC")))
    .join("");

/** An id as words with capitals. */
export const titled = (id: string): string =>
  id.replace(/(^|-)(.)/g, (_, gap, first) => (gap && " ") + first.toUpperCase());

export const withArticle = (noun: string): string =>
  `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
