import { readFileSync } from "node:fs";
import { viewOf as commonView } from "@common/live/view";
import { withPublic } from "@common/rules/campaign/state";
import * as v from "valibot";
import { expect, test } from "vitest";
import { viewOf } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/live/board";
import { lent } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/live/lent";
import { fillIn } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/record";
import { table } from "../../../typescript/live/simulation";
import { blank, kind as campaigns } from "./keeper";
import { game, json, making, seat, kind as sheets } from "./seat";

/** As in the browser, whatever a command gives must open again. */
const checking = ({ reducer, read }) => ({
  ...reducer,
  settle: (after, ...rest) => read(reducer.settle?.(after, ...rest) ?? after),
});

function seated({ state = withPublic(blank, { open: true, dread: 12 }), seed = 1 } = {}) {
  const made = table({
    seed,
    desk: { reducer: checking(campaigns), state },
    seats: ["Ida", "Sal"].map((name) => ({
      reducer: checking(sheets),
      state: seat({ name, notes: "MARKER", moves: ["first-aid", "let-me-help"] }).sheet(),
    })),
    view: (played) =>
      commonView(played, viewOf(played.state, game), { id: "c", build: "", packs: [], rules: {} }),
  });
  made.settle();
  const act = (device, type, args = {}) => {
    const roll = device.played.state.play?.rolls.at(-1)?.id;
    device.send({ type, roll, ...args });
    made.settle(made.seats.concat(made.desk).filter(({ online }) => online));
  };
  const keeper = (type, args?) => act(made.desk, type, args);
  const [ida, sal] = made.seats.map((device) => {
    const seen = () => {
      const { enemy } = device.room.get("view").board;
      const foe = enemy && { monster: null, threat: enemy.threat, terror: enemy.terror };
      return { enemy: enemy?.id ?? null, foe };
    };
    return Object.assign(device, {
      act: (type, args?) => act(device, type, { seen: seen(), ...args }),
      roll: (move, faces) => device.act("make-move", making(device.played.state, move, faces)),
      who: () => fillIn(game, device.played.state.character),
      last: () => device.played.state.play.rolls.at(-1),
      inbox: () => device.played.state.play.table,
    });
  });
  const face = (foe) => {
    keeper("add-enemy", { foe });
    keeper("introduce", { how: "forced" });
  };
  const rule = (ruling) => keeper("rule", { to: ida.me, roll: ida.last().id, ruling });
  return { ...made, keeper, ida, sal, face, rule, view: () => sal.room.get("view") };
}
const dreadAt = ({ desk }) => desk.played.state.public.dread;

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

test("a secret Move reaches the one sheet that must roll it, without its monster", () => {
  const { ida, sal, rule, face, desk } = seated();
  const { up } = JSON.parse(readFileSync("build/api/v1/eldritch-world/secrets.json", "utf8")).moves;
  face("ghoul");
  ida.roll("shoot", [1, 1]);
  const { setup } = ida.last();
  rule({ instead: up.id, lent: v.parse(lent, up) });
  ida.act("apply-roll");
  expect([ida.last().report.next, ida.who().weapons[0].ammo]).toEqual([["up"], 5]);
  ida.act("make-move", { move: "up", setup, faces: [1, 1], real: true });
  expect(desk.played.state.gm.table.rolls[0].roll.working).toMatch(/^Up: 1 \+ 1, Strength/);
  ida.act("apply-roll");
  expect([ida.who().health, sal.inbox().lent]).toEqual([16, []]);
  expect(JSON.stringify(ida.played)).not.toMatch(/foundling/i);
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

test("time reaches every seat, and an Act waits for its Experience", () => {
  const { keeper, ida, sal } = seated();
  ida.act("move-track", { track: "health", by: -9 });
  ida.act("count", { what: "healing_due", by: 2 });
  keeper("end-scene", { scene: 1 });
  expect(ida.who().health).toBe(15);
  keeper("end-act", { act: 1 });
  ida.act("end-span", { span: "act", chapter: 1, act: 1 });
  expect([ida.inbox().ended, sal.inbox().ended]).toEqual([null, "act"]);
});

test("a late hit does not wound the next enemy, and the player is told", () => {
  const { keeper, face, ida, settle, view } = seated();
  face("ghoul");
  ida.cut();
  ida.roll("shoot", [6, 6]);
  ida.act("apply-roll");
  keeper("end-conflict");
  face("shoggoth");
  settle();
  expect(view().board.enemy.wounds).toBe(0);
  expect(ida.played.post.news[0].text).toContain("counted no wounds");
});

test("a name is shown only once it is revealed, and not for a newcomer", () => {
  const { keeper, face, view } = seated();
  face("ghoul");
  keeper("reveal", { shown: "name" });
  expect(view().feed[0].text).toBe("Ghoul: Threat 6, Terror 7");
  face("shoggoth");
  expect(JSON.stringify(view())).not.toContain("Shoggoth");
  keeper("reveal", { shown: "nothing" });
  expect(view().board.enemy).toBeNull();
});

test("each side hears only the other's own commands, with figures in bounds", () => {
  const heard = ({ reducer }) => {
    const refusal = (type) => {
      try {
        return reducer.hear({ type, ...ARGUMENTS }) && type;
      } catch {
        return [];
      }
    };
    return Object.keys(reducer.commands).flatMap(refusal);
  };
  const aid = { why: "", heal: 1, heal_later: 0, restore_sanity: 0, hurt: 0, helps: 0 };
  const ARGUMENTS = {
    ...{ to: "a", roll: "a", name: "", words: "", enemy: null, span: "act", ruling: {} },
    ...{ damage: 1, dread: 1, escalated: 0, take: 0, lose_sanity: 0 },
    aid: { ...aid, infect: false, cure: false },
    harm: { track: "health", base: 1, spent: 0 },
  };
  expect(heard(campaigns)).toEqual(["applied", "aid"]);
  expect(heard(sheets)).toEqual(["ruled", "penalised", "harmed", "aided", "time-passed"]);
  for (const bad of [{ damage: -1 }, { dread: 1.5 }, { words: "x".repeat(601) }])
    expect(() => campaigns.reducer.hear({ ...ARGUMENTS, type: "applied", ...bad })).toThrow();
});

const NOT_WORDS = /^(id|type|kind|date|playing|scene|leads|exits|exhibits|foe|paid|table|monster)$/;
const marked = (value, key = "") => {
  if (typeof value === "string") return NOT_WORDS.test(key) ? value : `MARKER ${value}`;
  if (Array.isArray(value)) return value.map((each) => marked(each, key));
  if (value === null || typeof value !== "object" || key === "table") return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, marked(each, name)]),
  );
};

test("with a marker in every private field, no seat can decrypt one", () => {
  const { state } = json("tests/samples/format-2/campaign.json").records[0].value;
  const lines = [{ label: "Twist", entries: ["It is the mayor."] }];
  const full = {
    ...state,
    plot: { ...state.plot, lines },
    people: [{ id: "person", name: "Mayor", lines }],
    foes: [{ id: "own", foe: { name: "Tenant", type: "mythos", threat: 4, terror: 4 } }],
    scenes: state.scenes.map((each) => ({ ...each, lines, truths: ["Dark"] })),
    clues: state.clues.map((each) => ({ ...each, found: false })),
  };
  const roster = state.roster.map(({ id, character }) => ({
    id,
    character: { ...character, notes: "MARKER" },
  }));
  const planted = campaigns.read({ ...marked(full), name: "Tuesdays", roster });
  planted.clues[0].text = "A note";
  const { keeper, face, ida, sal, rule, view } = seated({ state: planted });
  const steps = [
    () => keeper("mark-clue", { clueId: planted.clues[0].id, found: true }),
    () => keeper("wound", { by: 9 }),
    () => keeper("start-scene", { sceneId: planted.scenes[0].id }),
    () => face("own"),
    () => ida.roll("shoot", [1, 1]),
    () => rule({ instead: null }),
    () => ida.act("apply-roll"),
    () => ida.roll("shoot", [6, 6]),
    () => ida.act("apply-roll"),
    () => keeper("end-conflict"),
    () => keeper("end-chapter", { chapter: 2, date: "2026-10-31" }),
    () => face("own"),
  ];
  const readable = () => JSON.stringify(sal.room.names("").map((name) => sal.room.get(name)));
  for (const step of steps) {
    step();
    expect(readable()).not.toMatch(/MARKER|quarryman/i);
  }
  keeper("reveal", { shown: "name" });
  expect(view().board.enemy.name).toBe("MARKER Tenant");
});

test.each([1, 2])("after bad wifi, each hit and each Dread has counted once, seed %i", (seed) => {
  const made = seated({ seed });
  const { desk, seats, pick, weather, settle, face, keeper } = made;
  face("ghoul");
  keeper("dread", { why: "Gain", gain: 94 });
  let [wounds, dread] = [0, 100];
  for (let step = 0; step < 24; step++) {
    const one = seats[pick(2)];
    if (pick(3) === 0) {
      desk.send({ type: "harm", to: one.me, harm: { track: "sanity", base: 0, spent: 1 } });
      dread--;
    } else {
      const seen = { enemy: null, foe: null };
      one.send({ type: "count-weapon", weapon: "revolver-1", what: "ammo", by: 1 });
      const roll = one.send({ ...making(one.played.state, "shoot", [6, 6]), seen });
      one.send({ type: "apply-roll", roll, seen });
      if (pick(4) === 0) one.undo();
      else wounds += 5;
      one.send({ type: "drop-roll", roll });
    }
    weather();
  }
  settle();
  expect(seats[1].room.get("view").board).toMatchObject({ dread, enemy: { wounds } });
  expect(seats.flatMap((each) => each.inbox().offers)).toHaveLength(100 - dread);
});
