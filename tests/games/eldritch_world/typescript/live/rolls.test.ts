import { expect, test } from "vitest";
import { game } from "../seat";
import { dreadAt, seated } from "./group";

test("a penalty reaches one roll of one seat, and never passes the limit", () => {
  const { keeper, ida, sal, desk, view } = seated();
  for (const _ of [1, 2]) keeper("penalise", { to: ida.me, dread: 2 });
  expect(desk.refusal).toContain("up to 3");
  sal.roll("shoot", [4, 4]);
  ida.roll("shoot", [4, 4]);
  ida.roll("flee", [4, 4]);
  expect(
    view()
      .feed.slice(0, 3)
      .map(({ text }) => text),
  ).toEqual([
    "Ida rolls Flee: 4 + 4, Agility +2 = 10 (10+).",
    "Ida rolls Shoot: 4 + 4, Agility +2, Dread −2 = 8 (7–9).",
    "Sal rolls Shoot: 4 + 4, Agility +2 = 10 (10+).",
  ]);
  keeper("penalise", { to: ida.me, dread: 3 });
  expect(view().board.dread).toBe(7);
});

test("an exchange of blows needs no figure, and Undo takes it back on both devices", () => {
  const { keeper, face, ida, view } = seated();
  face("ghoul");
  ida.roll("shoot", [6, 6]);
  ida.act("apply-roll");
  expect(view().board.enemy).toMatchObject({ name: "", threat: 6, wounds: 5, beaten: false });
  ida.act("undo", { of: ida.steps.pop() });
  expect(view().board.enemy.wounds).toBe(0);
  keeper("shift", { values: { shrugs: 2 } });
  ida.act("apply-roll");
  ida.roll("fight", [1, 1]);
  ida.act("apply-roll");
  expect([view().board.enemy.wounds, ida.who().health]).toEqual([3, 16]);
  expect(view().feed[0].text).toBe("Ida takes 6 damage");
});

test("the Keeper answers a 6-, and the pool gains or pays once, on Apply", () => {
  const made = seated();
  const { face, ida, desk, rule } = made;
  face("ghoul");
  ida.roll("fight", [1, 1]);
  rule({ escalated: { take: 2 } });
  expect(desk.played.state.gm.table.rolls[0].roll).toMatchObject({ losses: [{ amount: 8 }] });
  rule({ instead: game.keeper_moves["build-dread"].id });
  expect(dreadAt(made)).toBe(6);
  for (const _ of [1, 2]) ida.act("apply-roll");
  expect([dreadAt(made), ida.who().health]).toEqual([7, 22]);
  ida.roll("keep-it-together", [1, 1]);
  rule({ figures: { terror: 3 }, escalated: { lose_sanity: 2 } });
  ida.act("apply-roll");
  expect([dreadAt(made), ida.who().sanity]).toEqual([5, 15]);
  expect(desk.played.state.gm.table.rolls).toEqual([]);
  rule({ instead: null });
  expect(desk.played.post.news.at(-1).text).toContain("They have applied that roll.");
});

test("the Keeper's harm waits for one Apply, and its Escalate never kills", () => {
  const made = seated();
  const { keeper, ida } = made;
  keeper("harm", { to: ida.me, harm: { track: "health", base: 8, spent: 3 } });
  ida.act("move-track", { track: "health", by: -12 });
  const offer = ida.inbox().offers[0].id;
  for (const _ of [1, 2]) ida.act("take-offer", { offer, taken: true });
  expect([dreadAt(made), ida.who().health]).toEqual([9, 1]);
  keeper("harm", { to: ida.me, harm: { track: "health", base: 0, spent: 1 } });
  expect(made.desk.refusal).toContain("at most 0");
});
