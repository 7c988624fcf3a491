// The published schema as a Valibot one. It takes the tidy form alone, and converts nothing.
import * as v from "valibot";
import { asJson } from "../../rules/json";
import { grouped } from "../../rules/words";
import { resolved, type TidySchema, valuesOf } from "./schema";

const shapes = new WeakMap<TidySchema, v.GenericSchema>();

/** A key that a later version of the site has added takes its default. */
export function shapeOf(schema: TidySchema, root: TidySchema): v.GenericSchema {
  if (!shapes.has(schema)) shapes.set(schema, compile(resolved(schema, root), root));
  return shapes.get(schema) as v.GenericSchema;
}

function compile(schema: TidySchema, root: TidySchema): v.GenericSchema {
  const inner = (each: TidySchema = {}) => shapeOf(each, root);
  const { anyOf, properties, required = [], minItems = 0, maxItems = Infinity } = schema;
  if (anyOf) {
    const some = anyOf.filter((each) => each.type !== "null").map(inner);
    const either = some.length > 1 ? v.union(some) : (some[0] as v.GenericSchema);
    return some.length < anyOf.length ? v.nullable(either) : either;
  }
  if (schema.enum || "const" in schema)
    return v.picklist((schema.enum ?? [schema.const]) as string[]);
  if (schema.type === "string") return text(schema);
  if (schema.type === "integer") return whole(schema);
  if (schema.type === "boolean") return v.boolean();
  if (schema.type === "array")
    return v.pipe(
      v.array(inner(schema.items)),
      v.minLength(minItems, `should have at least ${minItems}.`),
      v.maxLength(maxItems, `should have at most ${grouped(maxItems)}.`),
    );
  if (!properties)
    return schema.type
      ? v.record(text(schema.propertyNames ?? {}), inner(valuesOf(schema)))
      : v.unknown();
  const fields = Object.entries(properties).map(([key, field]) => {
    const fallback = "default" in field ? () => asJson(field.default) : undefined;
    return [key, required.includes(key) ? inner(field) : v.optional(inner(field), fallback)];
  });
  return v.strictObject(Object.fromEntries(fields));
}

function text({ minLength = 0, maxLength = Infinity, pattern, enum: choices }: TidySchema) {
  const wanted = pattern && new RegExp(pattern, "u");
  return v.pipe(
    v.string(),
    v.rawCheck(({ dataset: { value, typed }, addIssue }) => {
      if (!typed) return;
      if (minLength && !value.trim()) addIssue({ message: "should not be blank." });
      else if (value.length > maxLength && [...value].length > maxLength)
        addIssue({ message: `should have at most ${grouped(maxLength)} characters.` });
      else if (wanted ? !wanted.test(value) : choices && !choices.includes(value))
        addIssue({ message: `cannot be '${value.slice(0, 60)}'.` });
    }),
  );
}

const whole = ({ minimum = -Infinity, maximum = Infinity }: TidySchema) =>
  v.pipe(
    v.number("should be a whole number."),
    v.integer("should be a whole number."),
    v.minValue(minimum, `should be at least ${minimum}.`),
    v.maxValue(maximum, `should be at most ${maximum}.`),
  );
