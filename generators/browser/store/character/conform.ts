// Reads a loosely typed value by the published schema, as Python's models would.
import { isMapping, type Mapping, messageOf } from "../../rules/json";
import { oneLine, readScalar, type ScalarContext } from "./scalars";
import type { Path, Problem, Schema } from "./schema";
import { hint, keyName, shown } from "./words";

/** Past this many problems, looking for more near matches would only keep the user waiting. */
const MAX_PROBLEMS = 50;
const MAX_SHORTHAND = 200;

export interface Walk extends ScalarContext {
  problems: Problem[];
  /** As in a `Tree`. */
  joined?: Set<string>;
}

const lastKey = (path: Path) => path.filter((step) => typeof step === "string").pop() ?? "this";

function fail(walk: Walk, path: Path, message: string, inKey = false): undefined {
  walk.problems.push({ path, message: message.trim(), inKey });
}

/** The value with its defaults filled in. It means nothing if problems were added to `walk`. */
export function conform(value: unknown, schema: Schema, path: Path, walk: Walk): unknown {
  if (walk.problems.length >= MAX_PROBLEMS) return undefined;
  const { $ref, anyOf, ...rest } = schema;
  if ($ref) {
    const target = walk.schema.$defs?.[$ref.slice($ref.lastIndexOf("/") + 1)];
    return conform(value, { ...target, ...rest }, path, walk);
  }
  if (anyOf) return either(value, anyOf, rest, path, walk);
  if (schema.type === "array") return list(value, schema, path, walk);
  if (schema.type === "object") {
    const full = expand(value, schema);
    if (isMapping(full)) return (schema.properties ? fields : entries)(full, schema, path, walk);
    const message = `'${lastKey(path)}' should be keys with values, but is ${shown(value)}.`;
    return fail(walk, path, message);
  }
  const parts = schema["x-phrase"] && (value ?? []);
  const isWords = Array.isArray(parts) && parts.every((each) => typeof each === "string");
  try {
    return readScalar(isWords ? parts.join(", ") : value, schema, lastKey(path), walk);
  } catch (error) {
    return fail(walk, path, messageOf(error));
  }
}

/** The models' only choices are a value or nothing, and a mapping or the text that stands for it. */
function either(value: unknown, options: Schema[], rest: Schema, path: Path, walk: Walk): unknown {
  const some = options.filter((option) => option.type !== "null");
  const [first, last] = [
    { ...some[0], ...rest },
    { ...some[some.length - 1], ...rest },
  ];
  if (some.length < options.length && (value === null || isBlank(value, first, walk))) return null;
  return conform(value, first.type === "string" && isMapping(value) ? last : first, path, walk);
}

/** A line that was emptied on the sheet, which a file leaves out. */
const isBlank = (value: unknown, schema: Schema, walk: Walk) =>
  walk.mode === "export" &&
  (schema["x-line"] || schema["x-ref"]) &&
  typeof value === "string" &&
  !oneLine(value);

function expand(value: unknown, schema: Schema): unknown {
  const { "x-shorthand": pattern, "x-pair": pair } = schema;
  if (pattern && typeof value === "string")
    return (value.length <= MAX_SHORTHAND && oneLine(value).match(pattern)?.groups) || value;
  const [only, ...others] = isMapping(value) ? Object.entries(value) : [];
  const paired = pair && only && others.length === 0 && /^\d+$/.test(String(only[1]));
  return paired ? { [pair[0]]: only[0], [pair[1]]: only[1] } : value;
}

function list(value: unknown, schema: Schema, path: Path, walk: Walk): unknown {
  const { items = {}, maxItems = Infinity } = schema;
  if (schema["x-split"] && typeof value === "string")
    return list(value.split(new RegExp(schema["x-split"])).filter(oneLine), schema, path, walk);
  if (schema["x-many"] && walk.joined?.has(JSON.stringify(path)))
    return fail(walk, path, "these lines would be one entry. Start each entry with '- '.");
  if (schema["x-many"] && (typeof value === "string" || isMapping(value)))
    return [conform(value, items, path, walk)];
  if (!Array.isArray(value))
    return fail(walk, path, `'${lastKey(path)}' should be a list, but is ${shown(value)}.`);
  if (value.length > maxItems)
    return fail(walk, path, `'${lastKey(path)}' should have at most ${maxItems} entries.`);
  return value
    .filter((entry) => !isBlank(entry, items, walk))
    .map((entry, index) => conform(entry, items, [...path, index], walk));
}

/** A mapping whose keys are the user's to choose. */
function entries(value: Mapping, schema: Schema, path: Path, walk: Walk): Mapping {
  const read = new Map<unknown, unknown>();
  for (const [key, entry] of Object.entries(value)) {
    const place = [...path, key];
    const name = conform(key, schema.propertyNames ?? {}, place, walk);
    if (name !== undefined && read.has(name))
      fail(walk, place, `'${key}' repeats the key '${name}'. Keep one of them.`, true);
    read.set(name, conform(entry, schema.additionalProperties as Schema, place, walk));
  }
  return Object.fromEntries(read);
}

function fields(value: Mapping, schema: Schema, path: Path, walk: Walk): Mapping {
  const known = new Map(Object.entries(schema.properties ?? {}));
  const spellings = new Map(Object.entries(schema["x-spellings"] ?? {}));
  const given = new Map<string, unknown>();
  for (const [key, entry] of Object.entries(value)) {
    if (walk.problems.length >= MAX_PROBLEMS) break;
    const name = spellings.get(keyName(key)) ?? keyName(key);
    const [field, place] = [known.get(name), [...path, key]];
    if (!field) fail(walk, place, `unknown key ${shown(key)}. ${hint(name, known.keys())}`, true);
    else if (given.has(name))
      fail(walk, place, `'${key}' repeats the key '${name}'. Keep one of them.`, true);
    else if (entry !== null && entry !== undefined)
      given.set(name, conform(entry, field, place, walk));
  }
  for (const [name, defaults] of Object.entries(schema["x-implies"] ?? {}))
    for (const [other, implied] of Object.entries(defaults))
      if (given.get(name) && !given.has(other)) given.set(other, implied);
  const filled = [...known].map(([name, field]) => {
    if (given.has(name)) return [name, given.get(name)];
    if (schema.required?.includes(name)) return [name, fail(walk, path, `'${name}' is missing.`)];
    return [name, JSON.parse(JSON.stringify(field.default ?? null))];
  });
  return Object.fromEntries(filled);
}
