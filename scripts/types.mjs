// Turns each game's data schema into TypeScript types, so that the models are written once.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

// The compiler knows tuples only by their older keyword.
const olderTuples = (_key, value) =>
  value?.prefixItems ? { ...value, items: value.prefixItems, prefixItems: undefined } : value;

mkdirSync("generators/browser/types", { recursive: true });
for (const name of readdirSync("build/api/v1")) {
  const schema = JSON.parse(readFileSync(`build/schema/${name}`, "utf8"), olderTuples);
  const types = await compile(schema, schema.title, { maxItems: -1, format: false });
  writeFileSync(`generators/browser/types/${name.replace(".json", ".d.ts")}`, types);
}
