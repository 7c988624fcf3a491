// Turns each game's data schema into TypeScript types, so that the models are written once.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { games } from "./games.mjs";

// The compiler knows tuples only by their older keyword.
const olderTuples = (_key, value) =>
  value?.prefixItems ? { ...value, items: value.prefixItems, prefixItems: undefined } : value;

for (const { id, folder } of games.filter((game) => existsSync(`${game.folder}/browser`))) {
  for (const [name, file] of [
    [id, "types"],
    [`${id}-adventure`, "adventure-types"],
  ]) {
    const schema = JSON.parse(readFileSync(`build/schema/${name}.json`, "utf8"), olderTuples);
    const types = await compile(schema, schema.title, { maxItems: -1, format: false });
    writeFileSync(`${folder}/browser/${file}.d.ts`, types);
  }
}
