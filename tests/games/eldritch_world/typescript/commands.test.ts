import { describe, expect, test } from "vitest";
import { game, json, seat } from "./seat";

describe("a roll", () => {
  test("against three Ghouls costs 9 Sanity and 8 damage, and waits until it is told so", () => {
    const actor = seat();
    actor.roll("keep-it-together", [1, 2]);
    expect(() => actor.send("apply-roll")).toThrow("Give the Terror first");
    actor.send("give-figure", { figure: "terror", to: 9 });
    actor.send("apply-roll");
    actor.roll("fight", [4, 4]);
    expect(() => actor.send("apply-roll")).toThrow("Give the Threat first");
    actor.send("give-figure", { figure: "threat", to: 8 });
    actor.send("apply-roll");
    expect(actor.who()).toMatchObject({ sanity: 11, health: 14, foe: { threat: 8, terror: 9 } });
  });

  test("keeps the enemy through a Flee, but not the 1 that stands in for none", () => {
    const actor = seat({ foe: { monster: null, threat: 8, terror: null } });
    actor.roll("keep-it-together", [1, 2]);
    actor.send("give-figure", { figure: "terror", to: 1 });
    actor.send("apply-roll");
    actor.roll("flee", [6, 6]);
    actor.send("apply-roll");
    expect(actor.who().foe).toEqual({ monster: null, threat: 8, terror: null });
  });

  test("pays as the dice fall, outlasts other Moves and the Scene, and pays the rest once", () => {
    const actor = seat();
    const roll = actor.roll("shoot", [4, 3], { penalty: 2 });
    expect(actor.who().ammo).toBe(5);
    expect(() => actor.roll("shoot", [6, 6])).toThrow("not yet applied");
    actor.roll("negotiate", [6, 6]);
    actor.send("end-span", { span: "scene", chapter: 1, act: 1 });
    expect(() => actor.send("apply-roll", { roll })).toThrow("Pick first");
    actor.send("choose-result", { roll, choices: { picks: [1] } });
    actor.send("apply-roll", { roll });
    expect(actor.send("apply-roll", { roll })).toBeUndefined();
    expect(actor.who().ammo).toBe(4);
    expect(actor.last().report.keeper).toMatchObject({ band: "7-9", damage: 5, penalty: 2 });
    expect([actor.lines().at(-1), actor.lines()[0]]).toEqual([
      "Shoot: 4 + 3, Agility +2, Dread −2 = 7 (7–9). Spent 1 Ammo.",
      "You: spend 1 more Ammo. Tell the Keeper: 7 (7–9) on Shoot. The enemy takes 5 damage. " +
        "Dread spent: 2 on the penalty. “You hit, but it takes 1 more Ammo.”",
    ]);
  });

  test("that is dropped keeps its cost, and its re-roll's, and gains nothing", () => {
    const actor = seat({ moves: ["crack-shot", "too-young-to-know-better"] });
    actor.roll("shoot", [1, 1]);
    const again = { by: "crack-shot", faces: [1, 2], real: true };
    actor.send("re-roll", again);
    expect([actor.send("re-roll", again), actor.reading().open]).toEqual([undefined, [0]]);
    actor.send("drop-roll");
    expect(actor.who()).toMatchObject({ ammo: 5, used: { "crack-shot": 1 } });
    actor.roll("fight", [1, 1]);
    actor.send("re-roll", { ...again, by: "too-young-to-know-better", faces: [6, 6] });
    actor.send("drop-roll");
    expect(actor.last().report.keeper).toMatchObject({ dread: 1, damage: null });
  });

  test("keeps its penalty when real dice are corrected, and the next has none", () => {
    const actor = seat({ skills: { strength: 0, agility: 1, wits: -1, will: 2 } });
    actor.roll("negotiate", [3, 4], { penalty: 2 });
    actor.send("correct-roll", { faces: [3, 5], setup: { penalty: 0 } });
    expect(actor.reading().rolled.total).toBe(8);
    actor.send("apply-roll");
    actor.roll("negotiate", [3, 5]);
    expect(actor.reading().rolled.total).toBe(10);
  });

  test("reads the sheet as it was, and cannot pay with what came or went since", () => {
    const actor = seat({ health: 9 });
    actor.roll("fight", [5, 5]);
    actor.send("mark-infection", { infected: true });
    expect(actor.reading().rolled.total).toBe(10);
    actor.roll("shoot", [3, 3]);
    actor.send("pick-up", { kind: "revolver" });
    actor.send("lose-weapon", { weapon: "revolver-1" });
    expect(actor.send("lose-weapon", { weapon: "revolver-1" })).toBeUndefined();
    expect([actor.reading().open, actor.who().ammo]).toEqual([[0, 2], 6]);
  });

  test("of First Aid stays applied when supplies change, until Undo", () => {
    const actor = seat({ moves: ["first-aid"] });
    actor.roll("first-aid", [4, 3]);
    actor.choose({ picks: [0] });
    const applied = actor.send("apply-roll");
    actor.send("count", { what: "supplies", by: 2 });
    expect([actor.send("apply-roll"), actor.who().supplies]).toEqual([undefined, 2]);
    actor.send("undo", { of: applied });
    actor.choose({ picks: [2] });
    actor.send("apply-roll");
    expect(actor.who().supplies).toBe(3);
  });

  test.each([
    [{ health: 0 }, "The dead make no Moves."],
    [{ sanity: 0 }, "The mad make no Moves."],
  ])("is refused at %j", (who, reason) => {
    expect(() => seat(who).roll("flee", [6, 6])).toThrow(reason);
  });

  test("is not needed for a Move that has none, which is paid for at once", () => {
    const actor = seat({ moves: ["heal-thyself"], health: 10 });
    actor.roll("heal-thyself", []);
    expect(actor.who()).toMatchObject({
      health: 10 + game.moves["heal-thyself"].on_use.heal,
      supplies: 1,
    });
    expect(() => actor.roll("heal-thyself", [])).toThrow("no uses left");
  });
});

test.each([
  ["buy-move", { move: "brawler" }, { experience: 15, moves: ["brawler"] }],
  ["raise-skill", { skill: "strength", to: 1 }, { experience: 17, skills: { strength: 1 } }],
  ["end-span", { span: "act", chapter: 1, act: 1 }, { act: 2 }],
  ["end-span", { span: "chapter", chapter: 1, act: 1 }, { chapter: 2 }],
  ["claim-award", { award: "drive", count: 1 }, { experience: 21 }],
])("%s a second time does nothing", (type, args, after) => {
  const actor = seat({ experience: 20 });
  actor.send(type, args);
  expect(actor.send(type, args)).toBeUndefined();
  expect(actor.who()).toMatchObject(after);
});

test.each([
  [[], 0, 0],
  [["One", " "], 1, 1],
  [["One", "Two"], 1, 2],
  [["One", "Two", "Three"], 2, 3],
])("the Bonds %j pay %i under one award, and %i under both", (bonds, one, both) => {
  const actor = seat({ bonds });
  actor.send("claim-award", { award: "investigator-bond", count: 9 });
  expect(actor.who().experience).toBe(one);
  actor.send("claim-award", { award: "keeper-bond", count: 9 });
  expect(actor.who().experience).toBe(both);
});

test("a sheet saved in mid-fight opens, and its waiting roll is applied", () => {
  const actor = seat({}, json("tests/samples/saved/investigator-sheet-2.json"));
  actor.send("apply-roll");
  expect(actor.who()).toMatchObject({ health: 14, ammo: 4, used: { "crack-shot": 1 } });
  expect(actor.last().report.keeper).toMatchObject({ total: 8, damage: 5, penalty: 1 });
});
