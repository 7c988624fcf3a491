// A sheet, played with second turns, corrections and double taps.
import { expect, test } from "vitest";
import { UNHINDERED } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/ongoing";
import { resultOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/result";
import { COUNTERSPELL } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/subjects";
import { cleanOrder } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/tools/rollers/set-up";
import { attack, game, json, seat, spell, trial } from "./seat";

const SNARED = { ongoing: { ...UNHINDERED, snare_difficulty: 2 } };
const injuries = (...types) => types.map((type) => ({ type, name: "", treated: false }));
const rerolling = (faces, pool = "active") => ({ pool, rerolls: 0, places: [0], faces });

test("breaking free is read at the difficulty that it was rolled at", () => {
  const agent = seat(SNARED);
  agent.roll(trial({ difficulty: 2, purpose: "break-free" }), [10, 12]);
  agent.send("apply-roll");
  expect(agent.who().ongoing.snare_difficulty).toBe(0);
  expect(agent.tell()).toBe("passed");
  expect(agent.lines()[0]).toContain("Passed, 0 Momentum");
});

test("Catch Breath removes stress on the pass after the one that ended an effect", () => {
  const agent = seat({ ...SNARED, stress: 9 });
  const breath = trial({ purpose: "catch-breath" });
  for (const stress of [9, 6]) {
    agent.roll(breath, [5, 15], { ending: "snare" });
    agent.send("apply-roll");
    expect(agent.who()).toMatchObject({ stress, ongoing: { snare_difficulty: 0 } });
  }
});

test("a spell's cost is marked once, even if the roll is dropped", () => {
  const agent = seat();
  agent.roll(spell("the-hungry-star"), [16, 17]);
  expect(() => agent.send("drop-roll")).toThrow("roll it first");
  agent.send("roll-stress", { pool: "cost", faces: [2, 2, 5] });
  expect(agent.send("roll-stress", { pool: "cost", faces: [3, 3, 3] })).toBeUndefined();
  expect(() => agent.roll(trial(), [1, 1])).toThrow("The Hungry Star is waiting");
  expect(() => agent.send("new-scene")).toThrow("The Hungry Star is waiting");
  agent.send("drop-roll");
  expect(agent.send("apply-roll")).toBeUndefined();
  // The dice score 5, less Courage 1, with one effect for Drain.
  expect(agent.who()).toMatchObject({ stress: 4, fatigue: 1 });
});

test("a re-roll is paid for as its dice fall, and a scene allows one Fortune", () => {
  const agent = seat();
  agent.roll(trial(), [19, 18]);
  agent.send("reroll", rerolling([4]));
  expect(agent.send("reroll", rerolling([1]))).toBeUndefined();
  agent.send("drop-roll");
  expect(agent.who().fortune).toBe(2);
  agent.roll(trial(), [19, 18]);
  expect(() => agent.send("reroll", rerolling([4]))).toThrow("No Fortune");
});

test("Fortune spent elsewhere while a roll waits leaves none for its re-roll", () => {
  const agent = seat();
  agent.roll(trial(), [19, 18]);
  agent.send("spend-fortune", { spend: "make-it-happen" });
  expect(() => agent.send("reroll", rerolling([4]))).toThrow("this scene's Fortune");
});

test("a new roll has none of the last one's purchases, helpers or opponent", () => {
  const agent = seat();
  const revolver = attack("service-revolver");
  agent.roll(revolver, [1, 2, 3, 4], {
    plan: { bought: 1, helpers: [{ attribute: 8, range: 1 }] },
    salvo: "vicious",
    told: 2,
    target: { armour: 2, cover: 3 },
  });
  expect(agent.who().ammo).toBe(2);
  for (const actor of [undefined, agent.last().actor])
    expect(cleanOrder({ actor }, revolver, agent.last().order)).toEqual(
      cleanOrder({ actor }, revolver),
    );
});

test("what was paid for cannot be corrected away", () => {
  const agent = seat();
  agent.roll(attack("service-revolver"), [1, 2, 3], { plan: { bought: 1 }, salvo: "vicious" });
  const { plan } = agent.last().order;
  for (const changes of [{ salvo: "" }, { plan: { ...plan, bought: 0, free: 1 } }])
    expect(() => agent.send("correct-roll", { changes })).toThrow("before these dice fell");
});

test("an undone roll waits again, and can be corrected", () => {
  const agent = seat({ stress: 9 });
  agent.roll(trial({ purpose: "catch-breath" }), [5, 15]);
  agent.send("undo", { of: agent.send("apply-roll") });
  expect([agent.last().status, agent.who().stress]).toEqual(["waiting", 9]);
  agent.send("correct-roll", { changes: { plan: { ...agent.last().order.plan, harder: 1 } } });
  agent.send("apply-roll");
  expect([agent.tell(), agent.who().stress]).toEqual(["failed", 9]);
});

test("a repeat makes no second dying roll, round or burn", () => {
  const ongoing = { ...UNHINDERED, persistent_rounds: 2, persistent_dice: 1 };
  const agent = seat({ condition: "dying", ongoing });
  const dice = game.rules.injuries.dying_dice;
  for (const [type, args] of [
    ["dying-roll", { turn: 1, faces: Array(dice).fill(3) }],
    ["new-round", { clock: 0 }],
    ["burn", { rounds: 2, faces: [3] }],
  ]) {
    expect(agent.send(type, args)).toBeDefined();
    expect(agent.send(type, args)).toBeUndefined();
  }
});

test("one Counterspell a round, and one Medicine test a scene", () => {
  const agent = seat({ stress: 9, injuries: injuries("physical") });
  const treat = () => agent.send("treat-injury", { id: agent.sheet().ids.injuries[0] });
  agent.roll(COUNTERSPELL, [5, 1]);
  agent.send("apply-roll");
  expect(() => agent.roll(COUNTERSPELL, [5, 1])).toThrow("this round's Counterspell");
  agent.send("heal", { faces: [2] });
  agent.send("new-round");
  expect(treat).toThrow("this scene's Medicine test");
  agent.roll(COUNTERSPELL, [5, 1]);
  agent.send("apply-roll");
  agent.send("new-scene");
  agent.send("go-unrested");
  treat();
  expect(agent.who()).toMatchObject({ stress: 7, injuries: [{ treated: true }] });
});

test.each([
  [false, 0],
  [true, 1],
])("Held Breath with Aim %s gives %i bonus Momentum", (aimed, bonus) => {
  const agent = seat({ talents: ["held-breath"] });
  agent.roll(attack("service-revolver"), [5, 15], { aimed, plan: { talents: ["Held Breath"] } });
  agent.send("correct-roll", { changes: { boughtStress: 1 } });
  agent.send("roll-stress", { pool: "stress", faces: [1, 1, 1, 1, 1] });
  expect(resultOf(game, agent.last()).pools.owed).toBe(1 - bonus);
});

test("a mental weapon's Backlash is mental, unless the GM picks otherwise", () => {
  const agent = seat();
  const stone = attack("warding-stone", { effects: [{ effect: "backlash", rating: 1 }] });
  agent.roll(stone, [2, 3], { told: 0 });
  agent.send("roll-stress", { pool: "stress", faces: [5, 6, 3, 3, 3] });
  const suffered = () => resultOf(game, agent.last()).suffers;
  expect(suffered()).toMatchObject([{ type: "mental", stress: 2 }]);
  agent.send("correct-roll", { changes: { recoil: "physical" } });
  expect(suffered()).toMatchObject([{ type: "physical", stress: 2 }]);
});

test("taking a treatment back fells the agent whom it raised", () => {
  const agent = seat({ condition: "defeated", injuries: injuries("mental", "mental", "physical") });
  const [id] = agent.sheet().ids.injuries;
  agent.send("treat-injury", { id });
  expect(agent.who().condition).toBe("active");
  agent.send("reopen-injury", { id });
  expect(agent.who().condition).toBe("defeated");
});

test("one who is treated and then stabilised gets up", () => {
  const agent = seat({
    condition: "dying",
    injuries: injuries("physical", "physical", "physical"),
  });
  agent.send("treat-injury", { id: agent.sheet().ids.injuries[0] });
  expect(agent.who().condition).toBe("dying");
  agent.send("stabilise");
  expect(agent.who().condition).toBe("active");
});

test("a sheet saved in mid-fight opens, and its waiting attack is finished", () => {
  const agent = seat({}, json("tests/samples/saved/agent-sheet-2.json"));
  agent.send("roll-stress", { pool: "stress", faces: [2, 2, 5, 3] });
  agent.send("apply-roll");
  expect(agent.who()).toMatchObject({ stress: 5, ammo: 2, fortune: 2 });
  expect(agent.tell()).toBe(
    "hit for 6 physical stress; pay 1 Momentum, or 1 Threat; 2 Momentum to spend or bank",
  );
});
