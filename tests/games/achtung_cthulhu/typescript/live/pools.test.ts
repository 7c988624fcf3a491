// Momentum and Threat at a live table.
import { expect, test } from "vitest";
import { group } from "../group";
import { attack, game, trial } from "../seat";

const REVOLVER = attack("service-revolver");
const bank = (desk, by) => desk.send({ type: "nudge-pool", pool: "momentum", by });

test("a shot pays for its die, lands on the foe, banks the rest, and is undone everywhere", () => {
  const { desk, seats, settle, figure, pools } = group();
  const [ada] = seats;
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
  expect(ada.feed()[0]).toBe(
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
    expect(seat.feed().slice(0, 2)).toEqual([
      "Bea buys dice. Paid with 1 Threat.",
      "Ada buys dice. Paid with 1 Momentum from the pool.",
    ]);
});

test("a player may pay with Threat, and is told of Momentum that does not fit", () => {
  const { desk, seats, settle, pools } = group();
  const [ada] = seats;
  bank(desk, 5);
  settle();
  ada.roll(trial(), [1, 2, 19], { plan: { bought: 1 }, byThreat: true });
  ada.step("apply-roll");
  settle();
  expect(pools()).toEqual([6, 5]);
  expect(ada.feed()[0]).toContain("1 Momentum banked. The pool is full: spend 1 Momentum now");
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
