// A pack as one file. Python's `render/bundle.py` writes the same.
import type { HouseRules } from "../../rules/figures";
import { isMapping, type Mapping, messageOf, repeatedKey } from "../../rules/json";
import { slugify, titled } from "../../rules/words";
import { isBackup } from "../backup";
import { checked } from "../checked";
import type { TidySchema } from "./schema";
import { shapeOf } from "./shape";

export const MARK = "dread-and-daring";
const BOOKS_OWN = ["printed", "ruling", "house"];

/** An item as a file has it. Its texts keep their `[[id|links]]`, and it has no source. */
export interface TidyItem extends Mapping {
  id: string;
  name: string;
  text: string;
  secret: boolean;
}

export interface PackPage {
  path: string;
  markdown: string;
  pictures: Record<string, { src: string; alt: string; width: number; height: number }>;
  title: string;
  typeset: unknown[];
}

export interface Bundle {
  bundle: typeof MARK;
  format: number;
  pack: { format: number; name: string; game: string; author: string; text: string };
  items: Record<string, TidyItem[]>;
  rules: HouseRules;
  pages: PackPage[];
  questions: Record<string, string[]>;
}

/** Why a pack cannot be called so, if it cannot. */
export const badPackName = (name: string): string =>
  (!name.trim() && "Give the pack a name.") ||
  (BOOKS_OWN.includes(slugify(name))
    ? `A pack cannot be called “${name}”: the name is taken.`
    : "");

/** With its defaults filled in. Throws the cause. */
export const checkBundle = (value: unknown, schema: TidySchema): Bundle =>
  checked(shapeOf(schema, schema), value) as Bundle;

/** Throws the cause. */
export function readBundle(text: string, game: string, schema: TidySchema): Bundle {
  const value = parsed(text);
  if (Number(value.format) > (schema["x-format"] ?? 1))
    throw new Error(`This pack is in format ${value.format}, from a newer version of this site.`);
  const other = isMapping(value.pack) && value.pack.game;
  if (typeof other === "string" && other !== game)
    throw new Error(`This pack is for ${titled(other.slice(0, 60))}. Install it in that library.`);
  try {
    const bundle = checkBundle(value, schema);
    const ids = new Set<string>();
    for (const { id } of Object.values(bundle.items).flat())
      if (ids.size === ids.add(id).size) throw new Error(`two items have the id '${id}'.`);
    const cause = badPackName(bundle.pack.name);
    if (cause) throw new Error(cause);
    return bundle;
  } catch (error) {
    const cause = messageOf(error);
    const aside = cause.endsWith("unknown key.") ? ", or from a newer version of this site" : "";
    throw new Error(`This pack is damaged${aside}: ${cause}`);
  }
}

function parsed(text: string): Mapping {
  if (!/"bundle"\s*:\s*"dread-and-daring"/.test(text) || isBackup(text))
    throw new Error(notAPack(text));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Error("This pack is damaged or cut short.");
  }
  const repeat = repeatedKey(text);
  if (repeat) throw new Error(`This pack is damaged: line ${repeat.line} repeats ${repeat.key}.`);
  return isMapping(value) ? value : {};
}

function notAPack(text: string): string {
  if (isBackup(text)) return "This is a backup, not a pack. Use “Restore a backup”.";
  if (!text.trim()) return "This file is empty.";
  return "This is not a pack file. If your pack is a folder of YAML, make it into one file with “rulebook bundle DIR -o FILE.json”.";
}

export const writeBundle = (bundle: Bundle): string =>
  // Python takes some of these for signs of a damaged file.
  `${JSON.stringify(bundle).replace(/[\x7f-\x9f\ufffe\uffff]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
