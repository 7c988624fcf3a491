import { readFileSync } from "node:fs";
import { play, unplayed } from "@common/rules/play";
import { SHEET_COMMANDS } from "@common/rules/sheet";
import { blankCharacter } from "@common/store/character/character";
import { expect, test } from "vitest";
import { BUILDER_COMMANDS } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/builder/commands";
import { rollIdentity } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/builder/creation";
import { departures } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/checks";

const built = (path) => JSON.parse(readFileSync(`build/${path}.json`, "utf8"));
const game = built("api/v1/achtung-cthulhu");
const format = { game, schema: built("schema/achtung-cthulhu-character") };
const reducer = { game, commands: { ...SHEET_COMMANDS, ...BUILDER_COMMANDS } };

/** The commands' ids are c0, c1 and so on. */
const after = (agent, ...commands) =>
  commands.reduce(
    (played, command, at) => play(reducer, played, { id: `c${at}`, command }),
    unplayed({ character: { ...blankCharacter(format), ...agent }, ids: {} }),
  ).state.character;
const describe = (values) => ({ type: "describe", label: "Describe", values });
const item = (type, list, args) => ({ type: `${type}-item`, label: type, list, ...args });

test("a changed Archetype takes its truth with it, and leaves one that was reworded", () => {
  const truths = ["Soldier", "Soldier of the King"];
  expect(after({ archetype: "soldier", truths }, describe({ archetype: "boffin" })).truths).toEqual(
    ["Boffin", "Soldier of the King"],
  );
});

test("a name rolled for a Canadian brings no language of another nation", () => {
  const canadian = { nationality: "Canadian", languages: [] };
  for (let roll = 0; roll < 40; roll++)
    expect(after(canadian, describe(rollIdentity(game, canadian)))).toMatchObject(canadian);
  const german = describe({ nationality: "German" });
  expect(after({}, german).languages).toEqual(["German"]);
  expect(after({}, german, describe({ nationality: "Canadian" })).languages).toEqual([]);
});

test("a French-speaking Canadian has a French name, and keeps the languages that were typed", () => {
  const who = { nationality: "Canadian", languages: ["French", "English"] };
  const identity = rollIdentity(game, who);
  const surnames = game.tables["french-surnames"].rows.map(({ name }) => name);
  expect(surnames.some((name) => identity.name.endsWith(name))).toBe(true);
  expect(after(who, describe(identity), describe({ nationality: "Polish" })).languages).toEqual(
    who.languages,
  );
});

test("the free weapons come with the first choice, which is not taken twice", () => {
  const cosh = item("add", "weapons", { entry: "cosh" });
  expect(after({}, cosh, cosh).weapons).toEqual(["cosh", "fists-and-boots"]);
});

test("a written-out spell is found by its id, and the mantle follows it", () => {
  const { id, source, aliases, ...fog } = game.spells["borrowed-fog"];
  const learn = [
    item("add", "spells", { entry: "salt-circle" }),
    item("add", "spells", { entry: { ...fog, name: "Haar" } }),
    { type: "set", label: "Bind", values: { mantle: ["Salt Circle", "Haar"] } },
    item("remove", "spells", { id: "c0" }),
    item("change", "spells", { id: "c1", changes: { name: "Fret" } }),
  ];
  expect(after({ caster: "researcher" }, ...learn)).toMatchObject({
    spells: [{ name: "Fret" }],
    mantle: ["Fret"],
  });
});

const climber = { name: "Climber", bonuses: { agility: 2, brawn: -1, stealth: 1 } };
const withClimber = { ...game, archetypes: { ...game.archetypes, climber } };
const climbing = (agent, ...commands) =>
  commands.reduce(
    (played, command, at) =>
      play({ ...reducer, game: withClimber }, played, { id: `c${at}`, command }),
    unplayed({ character: { ...blankCharacter(format), archetype: "climber", ...agent }, ids: {} }),
  ).state.character;
const take = (has = true) => ({ type: "take-bonuses", name: "Climber (Archetype)", has });
const rate = (slug, rating) => ({ type: "rate", kind: "attributes", slug, rating });

test("bonuses are added once, before or after the ratings, and the build does not count them", () => {
  const ratings = [rate("agility", 11), rate("brawn", 8)];
  const [early, late] = [
    climbing({}, take(), ...ratings),
    climbing({}, ...ratings, take(), take()),
  ];
  expect([late.attributes, late.skills]).toEqual([{ agility: 13, brawn: 7 }, { stealth: 1 }]);
  expect(early).toEqual(late);
  expect(departures(withClimber, late)).toEqual([]);
});

test.each([take(false), describe({ archetype: "boffin" })])(
  "bonuses come off again: $type",
  (undo) => {
    const rated = { attributes: { agility: 9, brawn: 1 }, skills: {}, bonuses: [] };
    const { attributes, skills, bonuses } = climbing(rated, take(), undo);
    expect({ attributes, skills, bonuses }).toEqual(rated);
  },
);
