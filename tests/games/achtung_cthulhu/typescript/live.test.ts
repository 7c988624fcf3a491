// The game at a live table.
import { expect, test } from "vitest";
import {
  deskHears,
  sheetHears,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/live/letters";
import { defenceFor } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/live/opposed";
import { readRoll } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/reading";
import { group } from "./group";
import { attack, game, trial } from "./seat";

const [REVOLVER, RIFLE, COSH] = ["service-revolver", "service-rifle", "cosh"].map((it) =>
  attack(it),
);
const bank = (desk, by) => desk.send({ type: "nudge-pool", pool: "momentum", by });
const feed = (seat) => seat.view().feed.map(({ text }) => text);

test("a shot pays for its die, lands on the foe, banks the rest, and is undone everywhere", () => {
  const {
    desk,
    seats: [ada],
    settle,
    figure,
    pools,
  } = group();
  bank(desk, 1);
  settle();
  ada.roll(REVOLVER, [2, 3, 4], { plan: { bought: 1 }, against: figure("Sentry 1").id });
  settle();
  expect(pools()).toEqual([0, 4]);
  ada.step("roll-stress", { pool: "stress", faces: [2, 1, 3, 3] });
  ada.step("apply-roll");
  settle();
  const { armour } = game.foes["garrison-sentry"];
  expect([pools(), figure("Sentry 1").stress]).toEqual([[2, 4], 3 - armour]);
  expect(feed(ada)[0]).toBe(
    "Ada, Service Revolver: hit for 3 physical stress (rolled 2, 3, 4). Garrison Sentry 1 is hurt. 2 Momentum banked.",
  );
  expect(ada.view().board.figures[0]).toMatchObject({ name: "Ada", acted: true });
  for (let steps = 3; steps > 0; steps--) ada.undo();
  settle();
  expect([pools(), figure("Sentry 1").stress, ada.news()]).toEqual([[1, 4], 0, []]);
});

test("of two who spend the last Momentum at once, the second adds Threat, and both are told", () => {
  const { desk, seats, settle, pools } = group();
  bank(desk, 1);
  settle();
  for (const seat of seats) seat.roll(trial(), [19, 18, 17], { plan: { bought: 1 } });
  settle();
  expect(pools()).toEqual([0, 5]);
  expect(seats.map((seat) => seat.news())).toEqual([
    [],
    ["Someone spent that Momentum first. Paid with 1 Threat."],
  ]);
  for (const seat of seats)
    expect(feed(seat).slice(0, 2)).toEqual([
      "Bea buys dice. Paid with 1 Threat.",
      "Ada buys dice. Paid with 1 Momentum from the pool.",
    ]);
});

test("a player may pay with Threat, and is told of Momentum that does not fit", () => {
  const {
    desk,
    seats: [ada],
    settle,
    pools,
  } = group();
  bank(desk, 5);
  settle();
  ada.roll(trial(), [1, 2, 19], { plan: { bought: 1 }, byThreat: true });
  ada.step("apply-roll");
  settle();
  expect(pools()).toEqual([6, 5]);
  expect(feed(ada)[0]).toContain("1 Momentum banked. The pool is full: spend 1 Momentum now");
});

test("a foe's hit waits on one sheet, behind its zone's Cover, and stands once it is applied", () => {
  const {
    desk,
    seats: [ada, bea],
    settle,
    figure,
    foeRolls,
  } = group();
  desk.send({ type: "adjust-figure", figure: figure("Ada").id, count: "cover", by: 2 });
  const roll = foeRolls("Sentry 1", { subject: RIFLE, against: figure("Ada").id }, [4, 19]);
  desk.send({ type: "roll-stress", roll, pool: "stress", faces: [2, 2, 2, 5] });
  desk.send({ type: "apply-roll", roll });
  settle();
  expect([ada, bea].map((seat) => seat.sheet().play.hits.length)).toEqual([1, 0]);
  const accept = { type: "accept-hit", id: ada.sheet().play.hits[0].id, faces: [] };
  ada.send(accept);
  ada.send(accept);
  settle();
  // 7, less Cover 2 of which Piercing takes 1.
  expect(desk.played.state.roster[0].character).toMatchObject({ stress: 6, injuries: [{}] });
  desk.undo();
  settle();
  expect(ada.sheet().character.stress).toBe(6);
  expect(desk.played.post.news[0].text).toContain("could not be undone there");
});

test("an agent's blow is resisted on the desk, and a foe who wins gains Threat", () => {
  const {
    desk,
    seats: [ada],
    settle,
    figure,
    foeRolls,
    pools,
  } = group();
  ada.roll(COSH, [5, 19]);
  ada.step("correct-roll", { changes: { against: figure("Sentry 2").id } });
  settle();
  const subject = defenceFor(game, desk.played.state.gm.calls[0]);
  desk.send({ type: "apply-roll", roll: foeRolls("Sentry 2", { subject }, [1, 5]) });
  settle();
  expect([ada.waiting().order.told, desk.played.state.gm.calls]).toEqual([3, []]);
  ada.step("apply-roll");
  settle();
  expect(pools()).toEqual([0, 6]);
  expect(feed(ada)[0]).toContain("a miss; the defender wins");
});

test("a foe's blow is resisted on the sheet, and an agent who wins banks the difference", () => {
  const {
    desk,
    seats: [ada],
    settle,
    figure,
    foeRolls,
    pools,
  } = group();
  const roll = foeRolls("Sentry 1", { subject: COSH, against: figure("Ada").id }, [5, 6]);
  settle();
  ada.roll(defenceFor(game, ada.view().board.calls[0]), [1, 1]);
  ada.step("apply-roll");
  settle();
  expect([ada.view().board.calls, pools()]).toEqual([[], [0, 4]]);
  desk.send({ type: "apply-roll", roll });
  expect(pools()).toEqual([2, 4]);
});

test.each(["before", "after"])(
  "a helper's die counts once, if it comes %s the leader's",
  (when) => {
    const {
      seats: [ada, bea],
      settle,
      figure,
    } = group();
    const lead = () => ada.roll(trial(), [5, 19], { plan: { lent: ada.sheet().play.help } });
    if (when === "after") lead();
    bea.send({
      type: "lend-die",
      leader: figure("Ada").id,
      test: trial().test,
      focus: true,
      faces: [3],
    });
    settle();
    if (when === "before") lead();
    expect([readRoll(game, ada.waiting()).outcome.successes, ada.sheet().play.help]).toEqual([
      3,
      [],
    ]);
  },
);

test("New round and New scene reach every sheet, even one with a roll waiting", () => {
  const { desk, seats, settle } = group();
  const all = (key) => seats.map((seat) => seat.sheet().character[key]);
  for (const seat of seats) {
    seat.send({ type: "adjust", count: "stress", by: 4 });
    seat.roll(trial(), [5], { plan: { critical: true } });
  }
  desk.send({ type: "end-round", round: 1 });
  settle();
  expect([all("fortune_spent"), all("stress")]).toEqual([
    [0, 0],
    [4, 4],
  ]);
  desk.send({ type: "start-scene", sceneId: desk.send({ type: "add-scene" }) });
  settle();
  seats[1].send({ type: "go-unrested" });
  expect(all("stress")).toEqual([0, 4]);
});

test("the desk follows a sheet's condition", () => {
  const {
    seats: [ada],
    settle,
    figure,
  } = group();
  for (let count = 0; count < 3; count++) ada.send({ type: "add-injury", kind: "physical" });
  settle();
  expect(figure("Ada")).toMatchObject({ condition: "dying", dying: 1 });
});

test("a seat can give only a player's commands, and none of them reaches a hidden foe", () => {
  const spend = { type: "agent-spends", name: "Disarm", price: 2, fromPool: 2 };
  expect(deskHears({ ...spend, from: "another" })).toEqual(spend);
  for (const command of [
    { type: "nudge-pool", pool: "threat", by: -9 },
    { type: "hide-figure", figure: "c2-1", hidden: false },
    { type: "follow-sheet", place: "another", values: {} },
    { type: "call-time", span: "scene" },
    ...[{ price: -1 }, { price: 1.5 }, { price: 1e9 }, { name: "x".repeat(999) }, { name: {} }].map(
      (bad) => ({ ...spend, ...bad }),
    ),
  ])
    expect(() => deskHears(command)).toThrow("could not be read");
  expect(() => sheetHears({ type: "set", values: { name: "" } })).toThrow("could not be read");

  const {
    desk,
    seats: [ada],
    settle,
    figure,
  } = group();
  ada.roll(REVOLVER, [2, 19], { against: figure("Sentry 1").id });
  desk.send({ type: "hide-figure", figure: figure("Sentry 1").id, hidden: true });
  ada.step("roll-stress", { pool: "stress", faces: [2, 2, 2, 2] });
  ada.step("apply-roll");
  settle();
  expect(figure("Sentry 1").stress).toBe(0);
  expect(ada.news()).toEqual([expect.stringContaining("Your target has left")]);
});

test("in bad weather, five seats' purchases and gains each reach the pools once", () => {
  const { desk, seats, settle, pick, weather, pools } = group(["A", "B", "C", "D", "E"], 7);
  let [bought, sent] = [0, 0];
  for (let turn = 0; turn < 30; turn++) {
    const [seat, dice] = [seats[pick(5)], 1 + pick(2)];
    // It is paid in Threat if need be, and one success at difficulty 1 earns nothing.
    seat.roll(trial(), [5, ...Array(dice + 1).fill(19)], { plan: { bought: dice } });
    seat.step("apply-roll");
    bought += [1, 3][dice - 1];
    if (pools()[0] < 6 && bank(desk, 1)) sent++;
    weather();
  }
  settle();
  const [momentum, threat] = pools();
  expect(sent - momentum + (threat - 10)).toBe(bought);
  for (const seat of seats) expect(seat.view().board).toMatchObject({ momentum, threat });
});

function throwGrenade({ seats: [ada], settle }, order, faces) {
  ada.roll(attack("hand-grenades"), [4, 19], order);
  ada.step("roll-stress", { pool: "stress", faces });
  ada.step("apply-roll");
  settle();
}
function place({ desk, figure, settle }, name) {
  const stray = desk.played.state.gm.strays[0]?.id;
  desk.send({ type: "place-hit", stray, figure: figure(name).id });
  settle();
}

test("a hit with no target waits on the desk, and falls once", () => {
  const table = group();
  throwGrenade(table, {}, [2, 1, 3, 3, 3]);
  for (const name of ["Bea", "Sentry 2", "Sentry 2", "Sentry 1"]) place(table, name);
  expect(["Sentry 1", "Sentry 2"].map((name) => table.figure(name).stress)).toEqual([0, 3]);
  expect([table.desk.played.state.gm.strays, table.seats[1].sheet().play.hits]).toEqual([[], []]);
});

test("Area offers the whole hit to one more in the zone for each effect, friend or foe", () => {
  const table = group();
  throwGrenade(table, { against: table.figure("Sentry 1").id }, [5, 6, 1, 3, 3]);
  for (const name of ["Sentry 1", "Sentry 2", "Bea"]) place(table, name);
  expect(["Sentry 1", "Sentry 2"].map((name) => table.figure(name).stress)).toEqual([3, 3]);
  expect(table.seats[1].sheet().play.hits).toMatchObject([{ hit: { stress: 3, effects: 2 } }]);
  expect(table.desk.played.state.gm.strays).toEqual([]);
});

test("Area spreads from a hit that the GM enters, and not beyond its zone", () => {
  const { desk, figure } = group();
  desk.send({ type: "add-ground", list: "zones", text: "Quay" });
  const zone = desk.played.state.public.zones[0].id;
  desk.send({ type: "move-figure", figure: figure("Ada").id, zone });
  const hit = { type: "physical", stress: 2, effects: 1, weapon: [{ effect: "area", rating: 1 }] };
  desk.send({ type: "take-hit", figure: figure("Sentry 1").id, hit, morale: [] });
  const among = ["Bea", "Sentry 2"].map((name) => figure(name).id);
  expect(desk.played.state.gm.strays).toMatchObject([{ hit, among, left: 1 }]);
});

test("an agent who moves has the zone's Cover on both devices, until that is undone", () => {
  const {
    desk,
    seats: [ada],
    settle,
    figure,
  } = group();
  desk.send({ type: "add-ground", list: "zones", text: "Quay" });
  desk.send({ type: "set-cover", id: desk.played.state.public.zones[0].id, cover: 2 });
  settle();
  const [zone] = ada.view().board.zones;
  const where = () => [figure("Ada").zone, figure("Ada").cover, ada.sheet().character.cover];
  ada.send({ type: "move-me", ...zone });
  settle();
  expect(where()).toEqual([zone.id, 2, 2]);
  ada.undo();
  settle();
  expect(where()).toEqual(["", 0, 0]);
});

test("one roll of a hazard serves for everyone", () => {
  const table = group();
  table.desk.send({ type: "roll-hazard", kind: "mental", weapon: [], faces: [2, 2, 5] });
  for (const name of ["Ada", "Ada", "Bea"]) place(table, name);
  for (const seat of table.seats)
    expect(seat.sheet().play.hits).toMatchObject([{ hit: { type: "mental", stress: 5 } }]);
});

test.each(["a friend", "the GM"])("an agent whom %s stabilises stops dying on the sheet", (who) => {
  const {
    desk,
    seats: [ada, bea],
    settle,
    figure,
  } = group();
  const hit = { type: "physical", stress: 20, effects: 0, weapon: [] };
  for (const _ of [1, 2]) ada.send({ type: "take-hit", hit, morale: [] });
  settle();
  ada.send({ type: "dying-roll", turn: 1, faces: [5] });
  settle();
  expect(feed(bea)[0]).toBe("Ada, dying roll: holds on (rolled 5).");
  expect(figure("Ada").dying).toBe(2);
  if (who === "the GM")
    desk.send({ type: "set-condition", figure: figure("Ada").id, condition: "defeated" });
  else {
    bea.roll({ ...trial(), name: "Stabilise" }, [1, 2]);
    bea.step("apply-roll");
  }
  settle();
  expect([ada.sheet().character.condition, figure("Ada").condition]).toEqual([
    "defeated",
    "defeated",
  ]);
  expect(bea.view().board.figures[1].acted).toBe(who === "a friend");
  (who === "the GM" ? desk : bea).undo();
  settle();
  expect([ada.sheet().character.condition, figure("Ada").dying]).toEqual(["dying", 2]);
});

test("a passed treatment reaches the patient's sheet, once a scene, and is undone there", () => {
  const { seats, settle, figure } = group();
  const [ada, bea] = seats;
  const hit = { type: "physical", stress: 6, effects: 0, weapon: [] };
  for (const _ of [1, 2]) ada.send({ type: "take-hit", hit, morale: [] });
  const treated = () => ada.sheet().character.injuries.map((each) => each.treated);
  const treat = (faces) => {
    bea.roll({ ...trial(), name: "Treat an injury" }, faces, { against: figure("Ada").id });
    bea.step("apply-roll");
    settle();
    return treated();
  };
  expect(treat([18, 19])).toEqual([false, false]);
  expect(treat([1, 2])).toEqual([true, false]);
  bea.undo();
  settle();
  expect(treated()).toEqual([false, false]);
  bea.step("apply-roll");
  expect(treat([1, 2])).toEqual([true, false]);
  expect(ada.played.log[0].line).toBe("Not treated: you have had this scene's Medicine test.");
});
