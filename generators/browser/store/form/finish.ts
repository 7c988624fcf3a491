// What is typed in a form becomes the tidy form that Python would make of it.

import { isMapping, type Mapping, same } from "../../rules/json";
import { composed, slugify } from "../../rules/words";
import { tidyText } from "../character/scalars";
import type { Path } from "../character/schema";
import { type TidySchema, valuesOf } from "../library/schema";
import { blank, type Form, fieldsOf, hintOf, something, takes } from "./fields";

export interface Mistake {
  path: Path;
  message: string;
}

interface Place {
  form: Form;
  path: Path;
  label: string;
  needed?: boolean;
  mistakes: Mistake[];
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is taken out
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff\p{Surrogate}]/gu;

export function finished(draft: Mapping, schema: TidySchema, form: Form) {
  const mistakes: Mistake[] = [];
  return { value: model(draft, schema, { form, path: [], label: "", mistakes }), mistakes };
}

function model(draft: Mapping, schema: TidySchema, place: Place): Mapping {
  const { form, path, mistakes } = place;
  const hint = hintOf(schema, form);
  const value = { ...draft };
  for (const { key, schema: field, ask } of fieldsOf(schema, form)) {
    const inner = { ...place, path: [...path, key], label: ask.label || place.label };
    value[key] =
      ask.when?.(value) === false
        ? blank(field, form)
        : any(value[key], field, { ...inner, needed: ask.needed });
  }
  Object.assign(value, hint.complete?.(value, form));
  for (const [key, message] of Object.entries(hint.mistakes?.(value, form) ?? {}))
    if (message) mistakes.push({ path: [...path, key], message });
  return value;
}

function any(value: unknown, schema: TidySchema, place: Place): unknown {
  const { main, writtenOut } = takes(schema, place.form);
  const { path, label, needed, form } = place;
  if (value === null) return needed ? something(main, form) : null;
  if (typeof value === "string") {
    const text = words(value, main);
    if (!text && main.minLength) place.mistakes.push({ path, message: `Fill in “${label}”.` });
    return text;
  }
  if (main.type === "array") {
    const entries = (value as unknown[])
      .filter((each) => typeof each !== "string" || words(each, { "x-line": true }))
      .map((each, at) => any(each, main.items ?? {}, { ...place, path: [...path, at] }));
    if (entries.length < (main.minItems ?? 0))
      place.mistakes.push({ path, message: `Add at least one under “${label}”.` });
    return entries;
  }
  if (isMapping(value) && (writtenOut ?? main).properties)
    return model(value, writtenOut ?? main, place);
  return main.type === "object" ? keyed(value as Mapping, main, place) : value;
}

function words(typed: string, schema: TidySchema): string {
  const text = tidyText(composed(typed.replace(UNPRINTABLE, "")), schema).trim();
  return schema["x-loose"] ? slugify(text) : text;
}

/** An entry with nothing in it is left out. Free keys are drafted as pairs, since two may match. */
function keyed(draft: Mapping | [string, unknown][], schema: TidySchema, place: Place): Mapping {
  const [values = {}, names = {}] = [valuesOf(schema), schema.propertyNames];
  const empty = something(takes(values, place.form).main, place.form);
  const entries = new Map<string, unknown>();
  for (const [typed, entry] of Array.isArray(draft) ? draft : Object.entries(draft)) {
    const inner = { ...place, path: [...place.path, typed], label: typed, mistakes: [] };
    const [key, value] = [words(typed, names), any(entry, values, { ...inner, needed: false })];
    if (same(value, empty) && !place.needed) continue;
    place.mistakes.push(...inner.mistakes);
    if (!key || entries.has(key)) {
      const message = `Give each of “${place.label}” a label of its own.`;
      place.mistakes.push({ path: place.path, message });
    } else entries.set(key, value);
  }
  const order = (names.enum as string[] | undefined) ?? [...entries.keys()];
  return Object.fromEntries(
    order.filter((key) => entries.has(key)).map((key) => [key, entries.get(key)]),
  );
}
