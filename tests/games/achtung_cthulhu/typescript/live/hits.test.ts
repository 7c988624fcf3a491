// Hits on their way between devices.
import { expect, test } from "vitest";
import { group } from "../group";
import { attack } from "../seat";

const RIFLE = attack("service-rifle");

test("a foe's hit waits on one sheet, behind its zone's Cover, and stands once it is applied", () => {
  const { desk, seats, settle, figure, foeRolls } = group();
  const [ada, bea] = seats;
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

test("one roll of a hazard serves for everyone", () => {
  const table = group();
  table.desk.send({ type: "roll-hazard", kind: "mental", weapon: [], faces: [2, 2, 5] });
  for (const name of ["Ada", "Ada", "Bea"]) place(table, name);
  for (const seat of table.seats)
    expect(seat.sheet().play.hits).toMatchObject([{ hit: { type: "mental", stress: 5 } }]);
});
