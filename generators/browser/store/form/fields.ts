// A model's schema and its hint, read together as the fields of a form.
import type { Ask, FormGame, Forms, Hint, Known } from "../../rules/hints";
import { asJson, isMapping, type Mapping } from "../../rules/json";
import { capitalised, slugOf } from "../../rules/words";
import type { BuiltItem } from "../library/entries";
import { collectionsOf, resolved, type TidySchema } from "../library/schema";

export interface Form extends Known<FormGame> {
  root: TidySchema;
  forms: Forms;
}

export interface FormField {
  key: string;
  schema: TidySchema;
  ask: Ask;
  usual: boolean;
}

const ANY_ITEM = {
  details: "Fields of your own",
  picture: "Picture",
  aliases: { label: "Other names to search by", note: "One on each line" },
  secret: "Secret: only the GM's tools show it",
};

export const hintOf = (schema: TidySchema, { forms }: Form): Hint =>
  (forms.hints[schema.title ?? ""] as Hint | undefined) ?? { usual: {} };

export const nounOf = (schema: TidySchema, form: Form): string =>
  hintOf(schema, form).noun ?? schema["x-label"]?.toLowerCase() ?? "entry";

/** The fields that a user sees, in their order. */
export function fieldsOf(schema: TidySchema, form: Form): FormField[] {
  const { usual, more, hidden = [] } = hintOf(schema, form);
  const properties = schema.properties ?? {};
  const first: Mapping = { name: `Name of the ${nounOf(schema, form)}`, ...usual };
  const asks: Mapping = { ...first, ...more };
  const others = Object.keys(properties).filter((key) => !(key in ANY_ITEM));
  return [...new Set([...Object.keys(asks), ...others, ...Object.keys(ANY_ITEM)])]
    .filter((key) => key in properties && key !== "id" && !hidden.includes(key))
    .map((key) => {
      const written =
        asks[key] ?? (ANY_ITEM as Mapping)[key] ?? capitalised(key.replace(/_/g, " "));
      const ask = (typeof written === "string" ? { label: written } : written) as Ask;
      return { key, schema: properties[key] as TidySchema, ask, usual: key in first };
    });
}

/** What a field takes. The models' only choices are those that this tells apart. */
export interface Takes {
  main: TidySchema;
  nullable: boolean;
  /** A word that may stand for a number. */
  word?: string;
  /** The model of an item that may be written out instead of named. */
  writtenOut?: TidySchema;
}

export function takes(schema: TidySchema, { root }: Form): Takes {
  const own = resolved(schema, root);
  if (!own.anyOf) return { main: own, nullable: false };
  const [main = {}, other] = own.anyOf
    .filter(({ type }) => type !== "null")
    .map((each) => resolved(each, root));
  return {
    main: own["x-ref"] ? { ...main, "x-ref": own["x-ref"] } : main,
    nullable: own.anyOf.some(({ type }) => type === "null"),
    word: other?.const as string | undefined,
    writtenOut: other?.properties && other,
  };
}

/** The collection that holds a kind of item, and its model. */
export const homeOf = (kind: string, { root }: Form): [string, TidySchema] | undefined =>
  [...collectionsOf(root)].find(([, schema]) => schema["x-kind"] === kind);

/** The items of a kind, by slug. */
export function itemsOfKind(kind: string, form: Form): Record<string, BuiltItem> {
  const { game } = form;
  const home = homeOf(kind, form)?.[0];
  if (home) return (game as unknown as Record<string, Record<string, BuiltItem>>)[home] ?? {};
  // The schema leaves out a collection that no pack can add to.
  const isIt = (items: Mapping) =>
    (Object.values(items)[0] as BuiltItem)?.id?.startsWith(`${game.id}/${kind}/`);
  return (Object.values(game).filter(isMapping).find(isIt) ?? {}) as Record<string, BuiltItem>;
}

/** What a field holds before anything is written in it. */
export function blank(schema: TidySchema, form: Form): unknown {
  return "default" in schema ? asJson(schema.default) : something(takes(schema, form).main, form);
}

/** The same, where nothing is not an answer. */
export function something(schema: TidySchema, form: Form): unknown {
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, each]) => [key, blank(each, form)]);
    return { ...Object.fromEntries(fields), ...hintOf(schema, form).start?.(form.game) };
  }
  const kind = schema["x-ref"];
  if (kind) return Object.values(itemsOfKind(kind, form)).map(slugOf)[0] ?? "";
  if (schema.type === "integer") return Math.max(schema.minimum ?? 0, 0);
  return schema.enum?.[0] ?? { array: [], object: {}, boolean: false }[`${schema.type}`] ?? "";
}
