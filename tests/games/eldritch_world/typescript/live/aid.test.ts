import { expect, test } from "vitest";
import { dreadAt, seated } from "./group";

test("First Aid and help reach the ally who is named", () => {
  const { ida, sal, desk } = seated();
  sal.act("move-track", { track: "health", by: -9 });
  for (const move of ["first-aid", "let-me-help"]) {
    ida.roll(move, [6, 6]);
    ida.act("apply-roll");
    for (const _ of [1, 2]) ida.act("give-aid", { to: sal.me });
  }
  expect(sal.inbox().offers).toMatchObject([{ aid: { why: "Ida's First Aid", heal: 5 } }]);
  sal.act("take-offer", { offer: sal.inbox().offers[0].id, taken: true });
  expect(desk.played.state.roster[1].character.health).toBe(18);
  sal.roll("flee", [3, 3]);
  expect([sal.last().setup.circumstance, sal.inbox().help]).toEqual([2, 0]);
});

const useOn = (helper, move, ally) => {
  helper.roll(move, []);
  helper.act("give-aid", { to: ally.me });
};

test("an ally's re-roll is taken once, reaches the desk, and costs only the ally", () => {
  const { ida, sal, desk, rule } = seated();
  ida.roll("keep-it-together", [1, 1]);
  rule({ figures: { terror: 3 }, escalated: { lose_sanity: 2 } });
  useOn(sal, "look-at-me", ida);
  const again = { favour: ida.inbox().rerolls[0].id, real: true };
  ida.roll("flee", [1, 1]);
  ida.act("take-reroll", { ...again, faces: [6, 6] });
  expect(ida.last().faces).toEqual([1, 1]);
  const roll = ida.played.state.play.rolls[0].id;
  for (const face of [6, 2]) ida.act("take-reroll", { ...again, roll, faces: [face, 6] });
  expect(desk.played.state.gm.table.rolls[0].roll).toMatchObject({
    working: "Keep It Together: 6 + 6, Will −1 = 11 (10+). Sal's Look at Me re-rolled 1 + 1.",
    losses: [],
  });
  const used = [ida, sal].map(({ played }) => played.state.character.used);
  expect([used, ida.inbox().rerolls]).toEqual([[{}, { "look-at-me": 1 }], []]);
});

test("a save that comes before the loss stops one fall of its own track", () => {
  const made = seated();
  const { ida, sal, desk, face } = made;
  face("ghoul");
  ida.act("move-track", { track: "health", by: -20 });
  ida.roll("fight", [1, 1]);
  useOn(sal, "not-tonight", ida);
  expect([ida.who().health, dreadAt(made)]).toEqual([2, 9]);
  ida.act("apply-roll");
  expect(desk.played.state.roster[0].character.health).toBe(1);
  expect(ida.played.log[0].line).toContain("Sal's Not Tonight: you stop at 1 Health");
  useOn(sal, "a-lucid-interval", ida);
  ida.act("move-track", { track: "health", by: -1 });
  expect(ida.who().health).toBe(0);
});

test("a save that comes after the loss holds at once, until its giver undoes it", () => {
  const { ida, sal } = seated();
  ida.act("move-track", { track: "sanity", by: -99 });
  useOn(sal, "a-lucid-interval", ida);
  expect([ida.who().sanity, sal.who().sanity]).toEqual([1, 16]);
  sal.act("undo", { of: sal.steps.pop() });
  expect([ida.who().sanity, ida.inbox().saves]).toEqual([0, []]);
});

test("a re-roll or a save that is declined, or outlasts the Scene, is gone", () => {
  const { ida, sal, keeper } = seated();
  for (const move of ["look-at-me", "not-tonight", "a-lucid-interval"]) useOn(sal, move, ida);
  ida.act("decline-favour", { favour: ida.inbox().saves[0].id });
  expect(ida.inbox()).toMatchObject({ rerolls: [{}], saves: [{ track: "sanity" }], offers: [] });
  keeper("end-scene", { scene: 1 });
  expect(ida.inbox()).toMatchObject({ rerolls: [], saves: [] });
});
