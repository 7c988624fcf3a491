// Cases worked by hand, which catch a misreading that Python and TypeScript share.
import { expect, test } from "vitest";
import { bandWays } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/odds";
import { resolve } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/results";
import { roll } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/rolls";
import { game, seat } from "./seat";

const SHOGGOTH = { monster: null, threat: 8, terror: 9 };
const FACES = { "10+": [6, 6], "7-9": [4, 3], "6-": [1, 1] };
const keeper = (slug) => `eldritch-world/keeper-move/${slug}`;
const loaded = (ammo) => ({ weapons: [{ weapon: "revolver", ammo, spares: null, damage: null }] });

function play(move, band, { who, set, ...chosen } = {}) {
  const actor = seat(who);
  actor.roll(move, FACES[band], set);
  actor.choose(chosen);
  expect(actor.reading().rolled.band).toBe(band);
  return actor.reading();
}

test.each([
  [-1, [3, 12, 21]],
  [0, [6, 15, 15]],
  [2, [15, 15, 6]],
])("the ways at %i", (modifier, ways) => {
  expect(Object.values(bandWays(game.rules, modifier).ways)).toEqual(ways);
});

test("impossible faces and picks are refused", () => {
  const search = game.moves["search-the-scene"];
  expect(() => roll(game.rules, [7, 1])).toThrow("2 faces from 1 to 6");
  expect(() => seat().roll("flee", [11])).toThrow("2 faces from 1 to 6");
  expect(() => resolve(game.rules, search, "10+", {}, [0, 0])).toThrow("each once");
  expect(() => resolve(game.rules, search, "7-9", {}, [0, 1])).toThrow("up to 1");
});

test("a mixed shot hits at a price, or misses for the usual round", () => {
  expect(play("shoot", "7-9").needsPick).toBe(true);
  expect(play("shoot", "7-9", { picks: [1] }).result).toMatchObject({ deal: 5, ammo: 2 });
  expect(play("shoot", "7-9", { picks: [2] }).result).toMatchObject({ deal: 0, ammo: 1 });
  expect(play("search-the-scene", "10+").needsPick).toBe(false);
});

test("the last round cannot pay for another, and an empty gun or kit cannot be used", () => {
  expect(play("shoot", "7-9", { who: loaded(1) }).open).toEqual([0, 2]);
  expect(() => seat(loaded(0)).roll("shoot", [4, 3])).toThrow("too little Ammo");
  expect(() => seat({ supplies: 0 }).roll("first-aid", [4, 3])).toThrow("supplies");
  expect(play("shoot", "10+", { who: loaded(0), set: { weapon: null } }).result.ammo).toBe(0);
});

test("infection lowers the roll and the damage, which stops at 0", () => {
  const infected = play("fight", "10+", { who: { infected: true, health: 9 } });
  expect([infected.rolled.total, infected.result.deal]).toEqual([11, 0]);
  expect(play("fight", "10+", { who: { moves: ["brawler"] } }).result.deal).toBe(1);
});

test("at Health 10, damage 8 can be Escalated by 1", () => {
  const hit = play("fight", "6-", { who: { foe: SHOGGOTH, health: 10 }, escalated: { take: 5 } });
  expect([hit.losses, hit.result.take]).toEqual([[{ loss: "take", limit: 1, spent: 1 }], 9]);
});

test("a scratch is ignored once, needs no Threat, and feeds the pool", () => {
  const ignoring = "its-just-a-scratch";
  const actor = seat({ moves: [ignoring] });
  actor.roll("fight", [1, 1]);
  actor.choose({ ignoring });
  actor.send("apply-roll");
  expect([actor.who().health, actor.last().report.keeper.dread]).toEqual([22, 1]);
  actor.roll("fight", [1, 1]);
  expect(actor.reading().shields).toEqual([]);
});

test("a Keeper Move replaces the result, and the Move's own cost stands", () => {
  const waived = play("keep-it-together", "6-", { instead: keeper("build-dread") });
  expect(waived.result).toMatchObject({ lose_sanity: 0, dread: 1 });
  const instead = keeper("exhaust-resources");
  expect(play("shoot", "6-", { instead }).result.ammo).toBe(2);
  expect(play("flee", "6-", { instead }).result.ammo).toBe(0);
  expect(play("first-aid", "6-", { instead }).result).toMatchObject({ supplies: 1, hurt: 0 });
});

test("a file's enemy still counts, and a person's Terror only when the Keeper Terrorizes", () => {
  const who = { foe: { monster: "common-thugs", threat: 4, terror: 3 } };
  expect(play("keep-it-together", "6-", { who }).result.lose_sanity).toBe(1);
  expect(play("flee", "6-", { who, instead: keeper("terrorize") }).result.lose_sanity).toBe(3);
  const named = { foe: { monster: "ghoul", threat: null, terror: null } };
  expect(play("fight", "6-", { who: named }).result.take).toBe(6);
});

test("Tickle can follow only Fight, and Ensnare anything else", () => {
  const offered = (slug) => play(slug, "6-").offered.map(({ name }) => name);
  expect(offered("fight")).toContain("Tickle");
  expect(offered("shoot")).not.toContain("Tickle");
  expect(offered("shoot")).toContain("Ensnare");
  expect(offered("ensnare")).not.toContain("Ensnare");
});

test("Improved First Aid adds Wits for the patient, and never hurts", () => {
  const who = { moves: ["first-aid", "improved-first-aid"] };
  expect(play("first-aid", "10+", { who }).result.heal).toBe(6);
  expect(play("first-aid", "6-", { who }).result.hurt).toBe(0);
});

test("only a Move that takes any Skill rolls the one chosen", () => {
  const set = { skill: "will" };
  expect(play("take-a-risk", "10+", { set }).rolled.modifier).toBe(-1);
  expect(play("flee", "10+", { set }).rolled.modifier).toBe(2);
});
