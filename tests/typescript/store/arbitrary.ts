import { itemsOf } from "@common/store/character/catalogue";
import { tidied } from "@common/store/character/character";
import type { CharacterFormat, Schema } from "@common/store/character/schema";
import fc from "fast-check";

const AWKWARD = [
  "No",
  "null",
  "010",
  " a  b ",
  "x: y",
  "#",
  "\n",
  "\x85",
  "\u2028",
  "e\u0301",
  "🐙",
];
const text = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc.string({ unit: "binary-ascii", maxLength: 6 }),
  fc.string({ unit: fc.constantFrom(...AWKWARD, "[[", "]]", "\ufeff", "\xa0"), maxLength: 4 }),
);

function values(schema: Schema, format: CharacterFormat): fc.Arbitrary<unknown> {
  const { $ref, anyOf, ...rest } = schema;
  const of = (other?: Schema) => values(other ?? {}, format);
  if ($ref) return of(format.schema.$defs?.[$ref.split("/").pop() ?? ""]);
  // A shorthand's text is a way to write the mapping, and not a value of its own.
  if (anyOf?.[0]?.["x-shorthand"]) return of(anyOf[0]);
  if (anyOf) return fc.oneof(...anyOf.map((option) => of({ ...rest, ...option })));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.properties)
    return fc.record(
      Object.fromEntries(Object.entries(schema.properties).map(([key, field]) => [key, of(field)])),
    );
  switch (schema.type) {
    case "null":
      return fc.constant(null);
    case "boolean":
      return fc.boolean();
    case "integer":
      return fc.integer({ min: schema.minimum, max: schema.maximum });
    case "array":
      return fc.array(of(schema.items), { maxLength: 3 });
    case "object": {
      const keys = schema.propertyNames?.["x-ref"]
        ? of(schema.propertyNames)
        : fc.constantFrom(schema.propertyNames ? "lucky" : "Lucky", "constructor");
      const entries = of(schema.additionalProperties as Schema);
      return fc.dictionary(keys as fc.Arbitrary<string>, entries, { maxKeys: 3 });
    }
  }
  if (!schema["x-ref"]) return text;
  const items = [...itemsOf(format.game, schema["x-ref"]).values()];
  const slugs = items.map((item) => item.id.split("/").pop());
  return fc.constantFrom(...slugs, "From a missing pack");
}

/** Any character that a sheet could save, with every field of the schema filled. */
export const drafts = (format: CharacterFormat) =>
  values(format.schema, format).map((value) => ({
    ...(value as object),
    format: 1,
    game: format.game.id,
    packs: ["Missing pack"],
  }));

export const characters = (format: CharacterFormat) =>
  drafts(format).map((draft) => tidied(draft as never, format));
