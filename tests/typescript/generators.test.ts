import { readFileSync } from "node:fs";
import { decodeResult, encodeResult } from "@common/rules/generator-link";
import { rollAgain, rollGenerator } from "@common/rules/generator-rolls";
import { entryText, type Line } from "@common/rules/generators";
import { MAX_FOLLOWED, rollTable, type Table } from "@common/rules/tables";
import fc from "fast-check";
import { expect, test } from "vitest";

const table = (names: string[], calls: string[] = []): Table => ({
  name: "Test",
  die: `d${names.length}`,
  // biome-ignore lint/suspicious/noThenProperty: the data's own key, and never a function
  rows: names.map((name) => ({ name, text: "", then: calls })),
  ranges: names.map((_, at) => [at + 1, at + 1]),
});
const line = (label: string, more: object) => ({
  label,
  tables: [],
  pick: "",
  where: {},
  count: 1,
  ...more,
});
const foe = (name: string, type: string) => ({ id: `game/foe/${name.toLowerCase()}`, name, type });

const crew = {
  id: "game/generator/crew",
  name: "Crew",
  lines: [
    line("Skipper", { tables: ["ports"] }),
    line("Hands", { tables: ["given", "family"], count: 3 }),
    line("Hands", { tables: ["ports"], count: 20 }),
    line("Foe", { pick: "foes", where: { type: "mythos" } }),
  ],
};
const game = {
  tables: {
    given: table(["Ada", "Bram"]),
    family: table(["Quill", "Voss"]),
    ports: table(["Hull"], ["given", "family"]),
  },
  generators: { crew },
  foes: { eel: foe("Eel", "mythos"), clerk: foe("Clerk", "human") },
};

const seeded = (seed: number) => {
  const draws = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: 997 });
  let at = 0;
  return () => draws[at++ % draws.length];
};
const told = (lines: Line[] = []) => lines.map(({ entries }) => entries.map(entryText));

test("a line gives as many different results as it asks for, or as there are", () => {
  const [, hands, all, foes] = told(rollGenerator(game, crew, seeded(1)));
  expect([new Set(hands).size, new Set(all).size, all.length, foes]).toEqual([3, 4, 4, ["Eel"]]);
});

test("a row is not repeated while there are others", () => {
  const tables = { ...game.tables, ports: table(["Hull", "Cork", "Leith"], ["given"]) };
  const ports = { ...crew, lines: [line("Ports", { tables: ["ports"], count: 3 })] };
  for (const seed of [1, 2, 3, 4]) {
    const [{ entries }] = rollGenerator({ ...game, tables }, ports, seeded(seed));
    expect(entries.map(({ name }) => name).sort()).toEqual(["Cork", "Hull", "Leith"]);
  }
});

test("rolling again changes the chosen lines and no others", () => {
  const old = rollGenerator(game, crew, seeded(2));
  const [skipper, ...rest] = told(
    rollAgain(game, crew, old, (key) => key === "skipper", seeded(2)),
  );
  expect(skipper).not.toEqual(told(old)[0]);
  expect(rest).toEqual(told(old).slice(1));
});

test.each(["eldritch-world", "achtung-cthulhu"])(
  "a link reproduces every generator of %s",
  (id) => {
    const real = JSON.parse(readFileSync(`build/api/v1/${id}.json`, "utf8"));
    expect(real.generators).not.toEqual({});
    for (const [seed, generator] of Object.values<typeof crew>(real.generators).entries()) {
      const lines = rollGenerator(real, generator, seeded(seed));
      expect(told(decodeResult(real, `#${encodeResult(generator, lines)}`)?.lines)).toEqual(
        told(lines),
      );
    }
  },
);

const FROZEN = readFileSync("tests/samples/own-tables/generator-link-1.txt", "utf8").trim();

test("a version 1 link still opens", () => {
  expect(told(decodeResult(game, FROZEN)?.lines)).toEqual([
    ["Hull → Bram Quill"],
    ["Ada Voss", "Bram Voss"],
    ["Hull → Ada Quill"],
    ["Eel"],
  ]);
  expect(decodeResult(game, "#generator-crew")).toBeUndefined();
});

test.each([
  ["&v=1", "", "cut short"],
  ["v=1", "v=2", "newer version"],
  ["crew", "constructor", "does not have"],
  ["1.2.1", "1.9.1", "“Skipper” cannot be read"],
  ["1.2.1", "1.2", "“Skipper” cannot be read"],
  ["eel", "__proto__", "“Foe” cannot be read"],
])("a link with %j changed to %j is refused", (from, to, cause) => {
  expect(() => decodeResult(game, FROZEN.replace(from, to))).toThrow(cause);
});

test("tables that multiply stop at the limit", () => {
  const chain = Array.from({ length: 30 }, (_, at) => [
    at,
    table(["On"], [`${at + 1}`, `${at + 1}`]),
  ]);
  const tables = Object.fromEntries(chain);
  expect(rollTable(tables, tables[0])).toHaveLength(MAX_FOLLOWED + 1);
});
