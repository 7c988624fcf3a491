import { readFileSync } from "node:fs";
import { buildOf } from "@common/live/build";
import { blankCharacter } from "@common/store/character/character";
import { itemsById } from "@common/store/library/entries";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as agents from "../../generators/rulebook/games/achtung_cthulhu/browser/rules/builder/creation";
import * as investigators from "../../generators/rulebook/games/eldritch_world/browser/rules/sheet/creation";
import { seeded } from "./seeded";

const built = (path) => JSON.parse(readFileSync(`build/${path}.json`, "utf8"));

describe.each([
  ["achtung-cthulhu", agents],
  ["eldritch-world", investigators],
])("the sheets' data for %s", (id, { surprise }) => {
  const [whole, small] = [built(`api/v1/${id}`), built(`sheets/${id}`)];

  test("makes the same characters as the whole game", () => {
    const blank = blankCharacter({ game: whole, schema: built(`schema/${id}-character`) });
    const random = vi.spyOn(crypto, "getRandomValues");
    onTestFinished(() => random.mockRestore());
    const made = (game, seed) => {
      const draw = seeded(seed);
      random.mockImplementation(() => [draw()]);
      return surprise(game, blank);
    };
    for (let seed = 1; seed <= 30; seed++) expect(made(small, seed)).toEqual(made(whole, seed));
  });

  test("is the same build as the desk's, at a live table", () => {
    expect(buildOf("code", small)).toBe(buildOf("code", whole));
  });

  test("names every item, so that a library joins it in the same way", () => {
    const names = (game) =>
      [...itemsById(game)].map(([id, { name, source }]) => [id, name, source]);
    expect(names(small)).toEqual(names(whole));
  });
});

test("an agent's builder has every table that it rolls", () => {
  const [whole, small] = [built("api/v1/achtung-cthulhu"), built("sheets/achtung-cthulhu")];
  for (const slug of Object.values(agents.TABLES))
    expect(small.tables[slug].rows).toEqual(whole.tables[slug].rows);
});
