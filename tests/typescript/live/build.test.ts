import { buildOf, sameBuild } from "@common/live/build";
import { expect, test } from "vitest";

const GAME = { rules: { pool: 6 }, packs: [{ name: "house" }], weapons: { oar: { damage: 2 } } };
const BOATS = { packs: [...GAME.packs, { name: "Boats" }], weapons: { gaff: {} } };

test.each([
  ["nothing", "code", {}, true],
  ["the code", "newer", {}, false],
  ["a rule's figure", "code", { rules: { pool: 8 } }, false],
  ["an item's figure", "code", { weapons: { oar: { damage: 3 } } }, false],
  ["a pack of items, which has its own advice", "code", BOATS, true],
  ["a pack with house rules", "code", { ...BOATS, rules: { pool: 8 } }, false],
])("two builds that differ in %s", (_, code, changes, alike) =>
  expect(sameBuild(buildOf("code", GAME), buildOf(code, { ...GAME, ...changes }))).toBe(alike),
);
