import { isMapping } from "../../rules/json";
import { composed, plainDashes, slugify, slugOf } from "../../rules/words";
import { type Item, itemsOf, wantedBy } from "./catalogue";
import type { CharacterFormat, Schema } from "./schema";
import { hint, shown } from "./words";

/**
 * A `file` is read as Python reads it. A `draft` is being edited, so its text is left as typed,
 * blanks and all. An `export` tidies a draft into a file.
 */
export type Mode = "file" | "draft" | "export";

export interface ScalarContext extends CharacterFormat {
  mode: Mode;
  keepUnknown: boolean;
  /** The items referred to. */
  used: Set<Item>;
  /** The references that lead nowhere, and were kept. */
  unknown: Set<string>;
}

const YES = /^(1|on|t|true|y|yes)$/i;
const NO = /^(0|off|f|false|n|no)$/i;
const LINK = /\[\[([^[\]|\n]+)(?:\|([^[\]\n]+))?\]\]/g;
const OUTER_SPACE = /^\p{White_Space}+|\p{White_Space}+$/gu;
// What Python takes for white space.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are separators
const SPACE = /(?:[^\S\ufeff]|[\x1c-\x1f\x85])+/;

export const oneLine = (text: string): string => text.split(SPACE).filter(Boolean).join(" ");

/** Text, a number, or yes or no. Throws the cause. */
export function readScalar(
  value: unknown,
  schema: Schema,
  key: string,
  reading: ScalarContext,
): unknown {
  const typed = typeof value === "object" || value === undefined ? undefined : String(value);
  const text = schema["x-loose"] && typed ? slugify(typed) : typed;
  const wrong = (wanted: string) =>
    new Error(`'${key}' should be ${wanted}, but is ${shown(value)}.`);
  const choices = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  if (choices) {
    const choice = choices.find((each) => String(each) === text);
    if (choice !== undefined) return choice;
    throw new Error(`'${key}' cannot be ${shown(value)}. ${hint(text ?? "", choices.map(String))}`);
  }
  if (schema.type === "boolean") {
    if (YES.test(text ?? "") || NO.test(text ?? "")) return YES.test(text ?? "");
    throw wrong("yes or no");
  }
  if (schema.type === "integer") {
    const unit = new RegExp(`${schema["x-unit"] ?? ""}$`, "i");
    const digits = plainDashes(text ?? "")
      .replace(/\s/g, "")
      .replace(unit, "");
    if (!/^[+-]?\d{1,9}(\.0+)?$/.test(digits)) throw wrong("a whole number, such as 2 or -1");
    const { minimum = -Infinity, maximum = Infinity } = schema;
    if (Number(digits) < minimum) throw wrong(`at least ${minimum}`);
    if (Number(digits) > maximum) throw wrong(`at most ${maximum}`);
    return Number(digits) || 0;
  }
  if (isMapping(value))
    throw new Error(`'${key}' should be text. If it has a colon in it, put it in double quotes.`);
  if (text === undefined) throw wrong("text");
  const kind = schema["x-ref"];
  return kind ? readRef(text, kind, reading) : readText(text, schema, key, reading.mode);
}

export function tidyText(text: string, schema: Schema): string {
  if (schema["x-line"]) return oneLine(text);
  if (!schema["x-text"]) return text;
  const plain = text
    .replace(LINK, (_, target, label) => label ?? target.split("/").pop())
    .replace(OUTER_SPACE, "");
  return plain === text ? text : tidyText(composed(plain), schema);
}

function readText(typed: string, schema: Schema, key: string, mode: Mode): string {
  const { minLength = 0, maxLength = Infinity } = schema;
  const text = mode === "draft" ? typed : tidyText(composed(typed), schema);
  if (text.length > maxLength && [...text].length > maxLength)
    throw new Error(`'${key}' should have at most ${maxLength} characters.`);
  if (text.length >= minLength || mode === "draft") return text;
  if (mode === "export") return "Unnamed";
  throw new Error(`'${key}' should not be blank.`);
}

function readRef(written: string, kind: string, reading: ScalarContext): string {
  const items = itemsOf(reading.game, kind);
  const wanted = wantedBy(reading.game, kind, written);
  const item = items.get(wanted);
  if (item) reading.used.add(item);
  else if (reading.keepUnknown) reading.unknown.add(written);
  else {
    const slugs = [...items.values()].map(slugOf);
    throw new Error(`there is no ${kind} ${shown(written)}. ${hint(wanted, slugs)}`);
  }
  return item ? slugOf(item) : written;
}
