import { withGm, withPublic } from "@common/rules/campaign/state";
import { play, unplayed } from "@common/rules/play";
import { expect, test } from "vitest";
import {
  memberOf,
  offer,
  sideOf,
} from "../../../../generators/rulebook/games/eldritch_world/browser/rules/desk/enemies";
import { fillIn } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/record";
import { holdsInAnyPlay } from "../../../typescript/play-properties";
import { blank, format, game, json, kind } from "./keeper";

const { readCharacter } = await import("@common/store/character/character");

const { rules } = game;
const frozen = json("tests/samples/saved/keepers-desk-1.json").records[0].value;
const ida = readCharacter({ format: 1, game: game.id, name: "Ida", health: 10 }, format);
const date = "2026-10-31";

let sent = 0;
const run = (desk, ...commands) =>
  kind.read(
    commands.reduce(
      (played, command) => play(kind.reducer, played, { id: `c${++sent}`, command }),
      unplayed(desk),
    ).state,
  );
const some = (slug, count = 1) => ({ ...memberOf(game, blank, slug), count });
const holding = (dread, gm = {}) => withGm(withPublic(blank, { open: true, dread }), gm);
const beat = (desk, ...fighting) =>
  run(withGm(desk, { fighting, wounds: 99 }), { type: "end-conflict" });

test("a desk of format 1 opens whole, and a damaged one is refused with its cause", () => {
  const { state, log } = kind.upgrade(frozen, 1);
  const { clues, mystery, notes, waiting, fighting, wounds, beaten, ...counts } = frozen.state;
  expect(state).toMatchObject({
    public: counts,
    gm: { waiting, fighting, wounds, beaten },
    plot: { link: mystery.link, lines: mystery.lines, foes: mystery.monsters },
    foes: [{ foe: { name: "Verger", type: "human", threat: 2, terror: 0 } }],
    clues,
    notes,
  });
  expect(log.map(({ line }) => line)).toEqual(frozen.log);
  expect(sideOf(rules, state)).toEqual({ threat: 6, terror: 9, cost: 6 });
  const crowd = { ...frozen.state, waiting: [{ ...waiting[0], count: 1e9 }] };
  expect(() => kind.upgrade({ ...frozen, state: crowd }, 1)).toThrow("from 1 to 99");
});

test("a latecomer costs what it adds to the group, and the wounds stay", () => {
  const desk = holding(5, { fighting: [some("ghoul", 2)], wounds: 3 });
  const ghoul = run(desk, { type: "add-enemy", foe: "ghoul" });
  expect(offer(rules, ghoul)).toEqual({ threat: 8, terror: 9, cost: 1 });
  expect(offer(rules, run(desk, { type: "add-enemy", foe: "shoggoth" })).cost).toBe(3);
  const paid = { type: "introduce", how: "paid" };
  expect(run(ghoul, paid, paid)).toMatchObject({ public: { dread: 4 }, gm: { wounds: 3 } });
  expect(run(ghoul, { type: "introduce", how: "free" })).toMatchObject({
    public: { dread: 5 },
    gm: { fighting: [{ count: 3 }] },
  });
});

test("a defeat weakens every monster in the group, no human, and only for the Chapter", () => {
  const members = [some("ghoul"), some("shoggoth"), some("common-thugs")];
  const threats = (desk) => members.map((member) => sideOf(rules, desk, [member]).threat);
  const after = beat(blank, ...members);
  expect(threats(run(after, { type: "end-act", act: 1 }))).toEqual([5, 7, 1]);
  expect(threats(run(after, { type: "end-chapter", chapter: 1, date }))).toEqual([6, 8, 1]);
});

test("an enemy that is fled from is not beaten, and its wounds clear", () => {
  const desk = holding(0, { fighting: [some("ghoul")], wounds: 5 });
  expect(run(desk, { type: "end-scene", scene: 1 })).toMatchObject({
    public: { scene: 2 },
    gm: { beaten: [], fighting: [], wounds: 0 },
  });
});

test("a monster beaten down to no Threat cannot be bought", () => {
  let desk = blank;
  for (let defeats = 0; defeats < 6; defeats++) desk = beat(desk, some("ghoul"));
  expect(offer(rules, run(desk, { type: "add-enemy", foe: "ghoul" }))).toBeNull();
});

test("a spend that the pool cannot cover is refused", () => {
  expect(() => run(holding(1), { type: "dread", why: "Spend", cost: 5 })).toThrow("holds 1");
});

test("a Clue pays once, whatever is spent while it is unticked and ticked", () => {
  const desk = run(holding(0), { type: "add-clues", texts: ["Mud"] });
  const mark = (found) => ({ type: "mark-clue", clueId: desk.clues[0].id, found });
  const spend = { type: "dread", why: "Spend", cost: 1 };
  expect(run(desk, mark(true), mark(true)).public.dread).toBe(1);
  expect(run(desk, mark(true), mark(false)).public.dread).toBe(0);
  expect(run(desk, mark(true), mark(false), mark(true)).public.dread).toBe(1);
  expect(run(desk, mark(true), spend, mark(false), mark(true)).public.dread).toBe(0);
  const early = run(withPublic(desk, { open: false }), mark(true), { type: "open-pool" });
  expect(early.public.dread).toBe(9);
});

test("a loss is Escalated once, within the Investigator's own figure for that track", () => {
  const desk = run(holding(9), { type: "enrol", character: ida });
  const loss = { type: "escalate", entryId: desk.roster[0].id, now: 99, base: 8 };
  expect(() => run(desk, { ...loss, track: "health", spent: 2 })).toThrow("at most 1");
  const after = run(desk, { ...loss, track: "sanity", spent: 2 });
  expect(after.public).toMatchObject({ dread: 7, loss: { who: "Ida", spent: 2 } });
  expect(fillIn(game, after.roster[0].character)).toMatchObject({ health: 10, sanity: 10 });
  expect(() => run(after, { ...loss, track: "sanity", spent: 1 })).toThrow("already Escalated");
});

test("ending an Act twice ends one", () => {
  const end = { type: "end-act", act: 1 };
  expect(run(blank, end, end).public.act).toBe(2);
});

test("the end of a Chapter files its mystery, and keeps the Keeper's own enemies and notes", () => {
  const { state } = kind.upgrade(frozen, 1);
  const end = { type: "end-chapter", chapter: 1, date };
  expect(run(state, end, end)).toMatchObject({
    public: { chapter: 2, act: 1, open: false, dread: 0, players: 5 },
    plot: null,
    clues: [],
    past: [{ date, plot: state.plot, clues: state.clues }],
    foes: state.foes,
    notes: state.notes,
  });
});

const { state: midGame } = kind.upgrade(frozen, 1);
const withScene = run(midGame, { type: "enrol", character: ida }, { type: "add-scene" });
const prepared = run(withScene, {
  type: "edit-scene",
  sceneId: withScene.scenes[0].id,
  values: { foes: [{ foe: midGame.foes[0].id, count: 2, zone: "" }] },
});

test("a prepared scene ends the Conflict, and its enemies wait to be paid for", () => {
  const start = { type: "start-scene", sceneId: prepared.scenes[0].id };
  expect(run(prepared, start, start)).toMatchObject({
    public: { dread: 3 },
    gm: { fighting: [], waiting: [{ name: "Verger", count: 2 }] },
  });
});

test("in any play the pool is never negative, and nobody is Escalated to nothing", () =>
  holdsInAnyPlay({
    kind,
    start: prepared,
    command({ public: now, gm, clues, roster, scenes }, pick) {
      const any = (list) => list[pick(list.length || 1)];
      const track = any(["health", "sanity"]);
      return any([
        { type: "dread", why: "Gain", gain: 1 + pick(5) },
        { type: "dread", why: "Spend", cost: 1 + pick(5) },
        { type: "open-pool" },
        { type: "mark-clue", clueId: any(clues)?.id, found: true },
        { type: "mark-clue", clueId: any(clues)?.id, found: false },
        { type: "add-clues", texts: [`Clue ${pick(9)}`] },
        { type: "add-enemy", foe: any(["ghoul", "shoggoth"]) },
        { type: "drop-enemy", enemyId: any(gm.waiting)?.id },
        { type: "introduce", how: any(["paid", "forced"]) },
        { type: "wound", by: pick(12) - 3 },
        { type: "end-conflict" },
        { type: "escalate", entryId: roster[0].id, track, now: 9, base: pick(9), spent: 1 },
        { type: "told" },
        { type: "start-scene", sceneId: scenes[0].id },
        { type: "end-act", act: now.act },
        pick(3) ? { type: "end-scene", scene: now.scene } : { type: "end-chapter", ...now, date },
      ]);
    },
    check({ public: now, gm, clues, roster }, commands) {
      expect(Math.min(now.dread, gm.wounds)).toBeGreaterThanOrEqual(0);
      const { health, sanity } = fillIn(game, roster[0].character);
      expect(Math.min(health, sanity)).toBeGreaterThan(0);
      expect(gm.paid).toEqual(expect.arrayContaining(clues.flatMap((c) => (c.found ? c.id : []))));
      const ids = [...gm.paid, ...[...gm.waiting, ...gm.fighting].map(({ id }) => id)];
      expect(new Set(ids).size).toBe(ids.length);
      const ended = commands.filter(({ type }) => type === "end-chapter");
      expect(now.chapter).toBe(1 + new Set(ended.map(({ chapter }) => chapter)).size);
    },
  }));
