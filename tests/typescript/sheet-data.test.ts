import { readFileSync } from "node:fs";
import { buildOf } from "@common/live/build";
import { blankCharacter } from "@common/store/character/character";
import { itemsById } from "@common/store/library/entries";
import { describe, expect, test } from "vitest";
import * as agents from "../../generators/rulebook/games/achtung_cthulhu/browser/rules/builder/creation";
import * as investigators from "../../generators/rulebook/games/eldritch_world/browser/rules/sheet/creation";

const built = (path) => JSON.parse(readFileSync(`build/${path}.json`, "utf8"));
const seeded = (state) => () => {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state;
};

describe.each([
  ["achtung-cthulhu", agents],
  ["eldritch-world", investigators],
])("the sheets' data for %s", (id, { surprise }) => {
  const [whole, small] = [built(`api/v1/${id}`), built(`sheets/${id}`)];

  test("makes the same characters as the whole game", () => {
    const blank = blankCharacter({ game: whole, schema: built(`schema/${id}-character`) });
    for (let seed = 1; seed <= 30; seed++)
      expect(surprise(small, blank, seeded(seed))).toEqual(surprise(whole, blank, seeded(seed)));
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
