import { readFileSync } from "node:fs";
import {
  blankCharacter,
  characterFile,
  checkDraft,
  readCharacter,
  tidied,
  unknownParts,
  withPacks,
} from "@common/store/character/character";
import { loadCharacter } from "@common/store/character/file";
import { OtherGame } from "@common/store/character/schema";
import { decodeFragment, encodeFragment } from "@common/store/fragment";
import { decodeText } from "@common/store/text";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { characters, drafts } from "./arbitrary";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const formatOf = (id) => ({
  game: json(`build/api/v1/${id}.json`),
  schema: json(`build/schema/${id}-character.json`),
});
const eldritch = formatOf("eldritch-world");
const sample = (name) => decodeText(readFileSync(`tests/samples/characters/${name}.yml`));
const HEAD = "format: 1\ngame: eldritch-world\n";

function refusal(text) {
  try {
    loadCharacter(text, eldritch);
  } catch (error) {
    return error.problems.map(({ line, message }) => `${line}: ${message}`);
  }
  throw new Error("It opened.");
}

describe.each(eldritch.schema["x-games"])("%s", (id) => {
  const format = formatOf(id);
  const runs = { seed: 1, numRuns: 60 };

  test("export then import is lossless", () =>
    fc.assert(
      fc.property(characters(format), (character) => {
        const file = new TextEncoder().encode(characterFile(tidied(character, format)));
        expect(loadCharacter(decodeText(file), format)).toEqual(character);
      }),
      runs,
    ));

  test("a share link is lossless", () =>
    fc.assert(
      fc.asyncProperty(characters(format), async (character) => {
        const value = await decodeFragment(await encodeFragment(character));
        expect(readCharacter(value, format)).toEqual(character);
      }),
      runs,
    ));

  test("a saved character reopens exactly as it was typed", () =>
    fc.assert(
      fc.property(drafts(format), (draft) => void expect(checkDraft(draft, format)).toEqual(draft)),
      runs,
    ));

  test("an export cut short anywhere is refused", () => {
    const text = characterFile(tidied(blankCharacter(format), format)).trim();
    for (let end = 0; end < text.length; end += 7)
      expect(() => loadCharacter(text.slice(0, end), format)).toThrow(/cut short|empty|not valid/);
  });
});

test("every cause is given, with its line and a near match", () => {
  expect(refusal(`${sample("detective-wrong")}health: lots\nName: Yes\n`)).toEqual([
    "6: there is no profession 'detectiv'. Did you mean 'detective'?",
    "10: unknown key 'gaer'. Did you mean 'gear'?",
    "11: 'health' should be a whole number, such as 2 or -1, but is 'lots'.",
    "12: duplicate key 'Name', first used on line 5. Keep one of them.",
  ]);
});

test("a character that breaks the game's rules opens", () => {
  const text = sample("detective-wrong")
    .replace("detectiv\n", "detective\n")
    .replace("gaer:", "gear:");
  expect(loadCharacter(text, eldritch)).toMatchObject({
    name: "No",
    skills: { strength: 3, agility: 3 },
    moves: ["improved-first-aid"],
  });
});

const bomb = [..."abcdefgh"].map((name, index, names) =>
  index ? `${name}: &${name} [${Array(9).fill(`*${names[index - 1]}`)}]` : "a: &a [x]",
);

test.each([
  ["newer", "format: 2\ngame: eldritch-world\nwings: 2", /^1: format 2 is newer/],
  ["empty", "# nothing\n", /empty/],
  ["prose", "Dear Sir", /not a character/],
  ["binary", "%PDF\n\x00\x01", /^2: this is not text/],
  ["tabbed", `${HEAD}skills:\n\twits: 1`, /^4: .*tab/],
  ["misnamed", "format: 1\ngame: eldritch-wrold", /^2: .*Did you mean 'eldritch-world'/],
  ["doubled", `${HEAD}---\n${HEAD}`, /^4: .*one character/],
  ["deep", `${HEAD}gear: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /20 levels/],
  ["bomb", HEAD + bomb.join("\n"), /over the limit/],
  ["looped", `${HEAD}gear: &a [*a]`, /20 levels/],
  ["oversized", `${HEAD}notes: ${"x".repeat(1_000_000)}`, /1,000,000 bytes/],
  ["built-in word", `${HEAD}__proto__: {name: X}`, /^3: unknown key '__proto__'/],
])("a %s file is refused with its cause", (_, text, cause) => {
  expect(refusal(text)).toEqual([expect.stringMatching(cause)]);
});

test("the other game's character is told apart from a bad file", () => {
  expect(() => loadCharacter(sample("agent"), eldritch)).toThrow(OtherGame);
});

describe("packs", () => {
  const drive = { id: "eldritch-world/drive/wanderlust", name: "Wanderlust", source: "Salt Marsh" };
  const { game } = eldritch;
  const packed = {
    ...eldritch,
    game: {
      ...game,
      packs: [{ name: "Salt Marsh" }],
      drives: { ...game.drives, wanderlust: drive },
    },
  };
  const text = `${HEAD}packs: salt marsh\ndrive: Wanderlust`;

  test("a missing pack's parts are kept, and work again once it is back", () => {
    const character = loadCharacter(text, eldritch);
    expect(unknownParts(character, eldritch)).toEqual(["Wanderlust"]);
    expect(withPacks(character, eldritch).packs).toEqual(["salt marsh"]);
    expect(checkDraft(character, packed).drive).toBe("wanderlust");
  });

  test("the list follows the items in use", () => {
    const using = withPacks({ ...blankCharacter(packed), drive: "wanderlust" }, packed);
    expect(using.packs).toEqual(["Salt Marsh"]);
    expect(withPacks({ ...using, drive: null }, packed, using).packs).toEqual([]);
  });
});
