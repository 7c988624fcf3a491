import { readFileSync } from "node:fs";
import { readBackup } from "@common/store/backup";
import { readBundle } from "@common/store/library/bundle";
import { installing, removingItem, removingPack } from "@common/store/library/changes";
import { libraryIn } from "@common/store/library/kinds";
import { merged } from "@common/store/library/merge";
import { kindsOf, planRestore } from "@common/store/restore";
import { describe, expect, test, vi } from "vitest";
import { newBrowser, openPage, v1 } from "./browser";

const GAME = "eldritch-world";
const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const [game, schema] = [
  json(`build/api/v1/${GAME}.json`),
  json(`build/schema/${GAME}-bundle.json`),
];
const sample = (name) => readFileSync(`tests/samples/${name}`, "utf8");
const TEXT = sample(`bundles/${GAME}-1.json`);
const bundle = () => readBundle(TEXT, GAME, schema);

/** Saved records, and what tools make of them. */
function device(saved = {}) {
  const records = new Map(
    Object.entries(saved).map(([key, value]) => [`${GAME}/${key}`, v1(value)]),
  );
  const library = () => libraryIn(records, GAME, schema);
  return {
    records,
    library,
    game: (options?) => merged(game, library(), options),
    change(edits, what) {
      for (const { key, after } of edits(records, library(), what))
        after ? records.set(key, after) : records.delete(key);
    },
  };
}
const own = (collection, id, more) => ({
  collection,
  item: { id: `${GAME}/${id}`, name: id, ...more },
});

describe("a file", () => {
  test.each([
    [TEXT.slice(0, 900), /damaged or cut short/],
    ["weapons:\n  - name: Oar", /rulebook bundle/],
    [" ", /empty/],
    [sample("saved/backup-1.json"), /Restore a backup/],
    [sample("bundles/achtung-cthulhu-1.json"), /for Achtung Cthulhu/],
    [TEXT.replace('"format":1', '"format":2,"new":1'), /format 2, from a newer/],
    [TEXT.replace('"format":1', '"format":1,"format":1'), /repeats "format"/],
    [TEXT.replace('"damage":', '"damage":-'), /'weapons' '0' 'damage' should be at least 0/],
    [TEXT.replace('"damage":', '"heft":1,"damage":'), /newer version.*'heft' is an unknown key/],
    [TEXT.replace("move/used-to-the-dark", "move/keep-watch"), /two items have the id/],
    [TEXT.replace(`"${GAME}/weapon/`, '"javascript:/weapon/'), /'id' cannot be/],
    [TEXT.replace(/"name":"[^"]+"/, '"name":"Printed"'), /cannot be called/],
  ])("is refused with its cause (%#)", (text, cause) =>
    expect(() => readBundle(text, GAME, schema)).toThrow(cause),
  );
});

describe("a game with a library", () => {
  test("opens what format 1 saved. Never edit the sample", () => {
    const { records } = readBackup(sample("saved/library-1.json"));
    const { edits, unknown } = planRestore(records, new Map(), kindsOf([GAME]));
    const phone = device();
    phone.change(() => edits, null);
    const { weapons, professions, rules } = phone.game();
    expect([unknown, weapons.oar.damage, weapons.oar.picture.width]).toEqual([[], 2, 40]);
    expect([professions["lighthouse-keeper"].moves.length, rules.health.base]).toEqual([2, 21]);
  });

  test("leaves the published data alone", () => {
    const before = JSON.stringify(game);
    device({
      "item/a": own("moves", "move/tail", { type: "basic", profession: ["detective"] }),
    }).game();
    expect(JSON.stringify(game)).toBe(before);
  });

  test("has a secret only for the GM, and nothing that names one", () => {
    const phone = device({
      "item/a": own("moves", "move/gnaw", { type: "monster", secret: true }),
      "item/b": own("monsters", "monster/rat", { threat: 1, terror: 0, moves: ["gnaw"] }),
    });
    expect(JSON.stringify(phone.game())).not.toContain("gnaw");
    expect(phone.game({ secrets: true }).monsters.rat.moves).toEqual(["gnaw"]);
  });

  test("never loses one of the book's items to another of its id", () => {
    const phone = device({ "item/a": own("moves", "move/flee") });
    expect(phone.game().moves.flee).toEqual(game.moves.flee);
  });

  test("offers nothing of a pack that is off or not chosen, but still finds it", () => {
    for (const [on, only] of [[false], [true, []]]) {
      const { weapons } = device({ "pack/a": { on, bundle: bundle() } }).game({ only });
      expect(Object.keys(weapons)).toEqual(Object.keys(game.weapons));
      expect(weapons["boat-hook"].source).toBe(bundle().pack.name);
    }
  });

  test("keeps of a removed pack only what a character has, until the pack is back", () => {
    const phone = device({
      "pack/a": { on: true, bundle: bundle() },
      "character/b": { profession: "lighthouse-keeper" },
    });
    phone.change(removingPack, "a");
    const after = phone.game();
    expect(Object.keys(after.professions)).toEqual(Object.keys(game.professions));
    expect(after.moves[after.professions["lighthouse-keeper"].moves[0]].name).toBe("Keep Watch");
    expect(after.tables["on-the-tide-line"]).toBeUndefined();
    phone.change(installing, bundle());
    expect([phone.library().items, phone.library().packs.length]).toEqual([[], 1]);
  });

  test("updates a pack in its place, and keeps a dropped item that is in use", () => {
    const phone = device({ "pack/a": { on: false, bundle: bundle() }, "desk/b": ["boat-hook"] });
    phone.change(installing, { ...bundle(), items: {} });
    expect(phone.library().packs.map(({ id, value }) => [id, value.on])).toEqual([["a", true]]);
    expect(phone.library().items.map(({ value }) => value.item.name)).toEqual(["Boat hook"]);
  });

  test("forgets an own item that nothing names", () => {
    const phone = device({ "item/a": own("weapons", "weapon/oar", { damage: 1 }) });
    phone.change(removingItem, "a");
    expect(phone.records.size).toBe(0);
  });
});

test("a page hears of a change to the library and of its undoing, and of no other", async () => {
  newBrowser();
  const page = await openPage();
  const { libraryStamp, onLibraryChange } = await import("@common/store/library/signal");
  const heard = vi.fn();
  onLibraryChange(GAME, heard);
  page.perform("Other", [{ key: `${GAME}/character/a`, after: v1({}) }]);
  await page.settle();
  expect([heard.mock.calls.length, libraryStamp(GAME)]).toEqual([0, undefined]);
  page.perform("Keep", [{ key: `${GAME}/item/a`, after: v1({}) }]);
  await page.settle();
  expect(heard).toHaveBeenCalledTimes(1);
  page.reverse(
    "undo",
    page.nextStep("undo", () => true),
  );
  await page.settle();
  expect([heard.mock.calls.length, libraryStamp(GAME)]).toEqual([2, undefined]);
});
