// Finding one's way about `schema/<game>-bundle.json`, and about the values that fit it.

import { isMapping } from "../../rules/json";
import type { Path, Schema } from "../character/schema";

export interface TidySchema extends Schema {
  $defs?: Record<string, TidySchema>;
  anyOf?: TidySchema[];
  properties?: Record<string, TidySchema>;
  propertyNames?: TidySchema;
  additionalProperties?: TidySchema | boolean;
  items?: TidySchema;
  title?: string;
  maxProperties?: number;
  minItems?: number;
  pattern?: string;
  "x-max-bytes"?: number;
  /** On an item: the middle of its id, and what a reader calls its kind. */
  "x-kind"?: string;
  "x-label"?: string;
}

const followed = new WeakMap<TidySchema, TidySchema>();

/** With its `$ref` followed. */
export function resolved(schema: TidySchema, root: TidySchema): TidySchema {
  if (!schema.$ref) return schema;
  const { $ref, ...rest } = schema;
  if (!followed.has(schema))
    followed.set(schema, { ...root.$defs?.[$ref.slice($ref.lastIndexOf("/") + 1)], ...rest });
  return followed.get(schema) as TidySchema;
}

const collections = new WeakMap<TidySchema, Map<string, TidySchema>>();

/** The schema of an item, for each collection that a pack can add to. */
export function collectionsOf(root: TidySchema): Map<string, TidySchema> {
  if (!collections.has(root)) {
    const lists = Object.entries(root.$defs?.Items?.properties ?? {});
    collections.set(
      root,
      new Map(lists.map(([name, { items = {} }]) => [name, resolved(items, root)])),
    );
  }
  return collections.get(root) as Map<string, TidySchema>;
}

export function typeOf(value: unknown): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return typeof value === "number" ? "integer" : typeof value;
}

export interface Reference {
  kind: string;
  slug: string;
  path: Path;
}

/** Every item that a value names, in a field or as a key. */
export function referencesIn(value: unknown, schema: TidySchema, root: TidySchema): Reference[] {
  const found: Reference[] = [];
  const visit = (part: unknown, written: TidySchema | undefined, path: Path): void => {
    if (!written) return;
    const own = resolved(written, root);
    if (typeof part === "string" && own["x-ref"])
      found.push({ kind: own["x-ref"], slug: part, path });
    else if (own.anyOf)
      visit(
        part,
        own.anyOf.find((each) => resolved(each, root).type === typeOf(part)),
        path,
      );
    else if (Array.isArray(part))
      for (const [at, entry] of part.entries()) visit(entry, own.items, [...path, at]);
    else if (isMapping(part))
      for (const [key, entry] of Object.entries(part)) {
        if (own.propertyNames) visit(key, own.propertyNames, [...path, key]);
        if (entry) visit(entry, own.properties?.[key] ?? valuesOf(own), [...path, key]);
      }
  };
  visit(value, schema, []);
  return found;
}

/** The schema of each value, in a mapping whose keys are the writer's to choose. */
export const valuesOf = ({ additionalProperties: values }: TidySchema): TidySchema | undefined =>
  typeof values === "object" ? values : undefined;
