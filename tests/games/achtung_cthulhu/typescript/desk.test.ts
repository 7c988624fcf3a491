import { expect, test } from "vitest";
import {
  blankFoe,
  injuriesOfTier,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/foes";
import { nextSide } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/turns";
import { deskWith, game, skirmish } from "./desk-support";

const [ONE, TWO] = ["Garrison Sentry 1", "Garrison Sentry 2"];
const hit = (stress) => ({ hit: { type: "physical", stress, effects: 0, weapon: [] }, morale: [] });

test("foes of a kind are numbered on, and reinforcements are paid for or refused", () => {
  const desk = skirmish();
  const more = { kind: "garrison-sentry", count: 3, zone: "", bought: true };
  desk.send("add-foes", more);
  expect([desk.names("foes").at(-1), desk.state.public.threat]).toEqual(["Garrison Sentry 5", 1]);
  expect(() => desk.send("add-foes", more)).toThrow("That costs 3 Threat, and you have 1.");
});

test("the sides alternate, and those left over go in a row", () => {
  const desk = skirmish();
  desk.send("set-condition", { figure: "Tom", condition: "defeated" });
  const next = [nextSide(desk.state.public)];
  for (const figure of [ONE, "Wanda", TWO]) {
    desk.send("end-turn", { figure, round: 1, taken: 0 });
    next.push(nextSide(desk.state.public));
  }
  expect(next).toEqual(["either", "agents", "foes", "nobody"]);
});

test("a turn that is ended, taken back and ended again counts once", () => {
  const desk = skirmish();
  const turn = { figure: "Wanda", round: 1, taken: 0 };
  desk.send("set-condition", { ...turn, condition: "dying" });
  desk.send("set-effects", { ...turn, changes: { stunned: true } });
  const before = desk.state;
  desk.send("end-turn", turn);
  desk.send("reopen-turn", { ...turn, taken: 1 });
  expect(desk.state).toEqual(before);
  desk.send("end-turn", turn);
  desk.send("end-turn", turn);
  expect(desk.figure("Wanda")).toMatchObject({ dying: 2, ongoing: { stunned: false } });
});

test.each([
  ["end-round", { round: 1 }],
  ["end-scene", { scene: 1 }],
  ["end-mission", { date: "2026-10-31" }],
])("%s a second time does nothing", (type, args) => {
  const desk = skirmish();
  const before = desk.state;
  desk.send(type, args);
  const once = desk.state;
  desk.send(type, args);
  expect(once).not.toEqual(before);
  expect(desk.state).toBe(once);
});

test("a zone keeps those in it while it is retyped, gives them its Cover, and lets them go", () => {
  const desk = skirmish();
  const id = desk.send("add-ground", { list: "zones", text: "Quay" });
  desk.send("move-figure", { figure: ONE, zone: id });
  for (const text of ["", "Pier"]) desk.send("reword-ground", { list: "zones", id, text });
  desk.send("set-cover", { id, cover: 2 });
  desk.send("take-hit", { figure: ONE, ...hit(3) });
  expect(desk.figure(ONE)).toMatchObject({ zone: id, stress: 1 });
  desk.send("drop-ground", { list: "zones", id });
  expect(desk.figure(ONE)).toMatchObject({ zone: "", cover: 0 });
});

test("undoing a hit on a sentry who was since replaced leaves the new one alone", () => {
  const desk = skirmish();
  const first = desk.send("take-hit", { figure: TWO, ...hit(3) });
  desk.send("remove-figure", { figure: TWO });
  desk.send("add-foes", { kind: "garrison-sentry", count: 1, zone: "" });
  desk.send("take-hit", { figure: TWO, ...hit(4) });
  desk.send("undo", { of: first });
  expect([desk.figure(ONE).stress, desk.figure(TWO).stress]).toEqual([0, 4]);
});

test("a foe falls to its injuries, and gets up if they are corrected", () => {
  const desk = skirmish();
  desk.send("take-hit", { figure: ONE, ...hit(5) });
  expect(desk.figure(ONE)).toMatchObject({ injuries: 2, condition: "defeated" });
  desk.send("adjust-figure", { figure: ONE, count: "injuries", by: -2 });
  expect(desk.figure(ONE).condition).toBe("active");
});

test("a home-made foe has its tier's injuries", () => {
  expect(blankFoe(game)).toMatchObject({ tier: "trooper", injuries: 1 });
  expect(["lieutenant", "nemesis"].map((tier) => injuriesOfTier(game, tier))).toEqual([2, 3]);
});

test("a new scene keeps the pools and a dying agent, and a new mission only the dead down", () => {
  const desk = skirmish();
  desk.send("set-condition", { figure: "Wanda", condition: "dying" });
  desk.send("set-condition", { figure: "Tom", condition: "dead" });
  desk.send("end-scene", { scene: 1 });
  expect(desk.state.public).toMatchObject({ threat: 4, figures: [{ dying: 1 }, { name: "Tom" }] });
  desk.send("end-mission", { date: "2026-10-31" });
  expect(desk.state.past).toMatchObject([{ summary: "2 scenes, with Wanda, Tom (dead)." }]);
  expect(desk.state.public).toMatchObject({
    threat: 0,
    figures: [{ condition: "active", dying: 0 }, { condition: "dead" }],
  });
});

test("the public part holds no hidden foe, and no foe's kind or harm", () => {
  const desk = skirmish();
  const kind = desk.send("keep-foe", { foe: { ...blankFoe(game), name: "Lurker" } });
  desk.send("add-foes", { kind, count: 1, zone: "", hidden: true });
  expect(JSON.stringify(desk.state.public)).not.toMatch(/Lurker|garrison-sentry|stress|injuries/);
  desk.send("hide-figure", { figure: "Lurker", hidden: false });
  expect(desk.state.public.figures.at(-1).name).toBe("Lurker");
});

test("a foe may have several turns and figures of its own", () => {
  const desk = skirmish();
  const figures = { turns: 2, stress: 9, injuries: 2 };
  desk.send("add-foes", { kind: "masked-cultist", count: 1, zone: "", figures });
  const it = { figure: "Masked Cultist", round: 1 };
  for (const taken of [0, 0, 1, 2]) desk.send("end-turn", { ...it, taken });
  expect(desk.state.public.turns).toHaveLength(2);
  desk.send("set-card", { ...it, key: "armour", value: 2 });
  desk.send("take-hit", { ...it, ...hit(7) });
  expect(desk.figure(it.figure)).toMatchObject({ stress: 5, injuries: 1, condition: "active" });
  desk.send("set-card", { ...it, key: "injuries", value: 1 });
  expect(desk.figure(it.figure).condition).toBe("defeated");
});

test("a desk that was saved under a higher cap opens, and its Momentum runs down by ones", () => {
  const { state } = skirmish();
  const desk = deskWith({ ...state, public: { ...state.public, momentum: 8 } });
  desk.send("nudge-pool", { pool: "momentum", by: 1 });
  desk.send("nudge-pool", { pool: "momentum", by: -1 });
  expect([desk.state.public.momentum, game.rules.momentum.max]).toEqual([7, 6]);
});
