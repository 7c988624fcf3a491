// What a seat may neither do nor see.
import { expect, test } from "vitest";
import {
  deskHears,
  sheetHears,
} from "../../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/live/letters";
import { group } from "../group";
import { attack, trial } from "../seat";

const REVOLVER = attack("service-revolver");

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

  const { desk, seats, settle, figure } = group();
  const [ada] = seats;
  ada.roll(REVOLVER, [2, 19], { against: figure("Sentry 1").id });
  desk.send({ type: "hide-figure", figure: figure("Sentry 1").id, hidden: true });
  ada.step("roll-stress", { pool: "stress", faces: [2, 2, 2, 2] });
  ada.step("apply-roll");
  settle();
  expect(figure("Sentry 1").stress).toBe(0);
  expect(ada.news()).toEqual([expect.stringContaining("Your target has left")]);
});

test("of a secret roll, a seat sees the pool of Threat as it truly is, and nothing else", () => {
  const { desk, seats, settle, foeRolls } = group();
  const before = seats[0].view();
  const roll = foeRolls("Sentry 1", { subject: trial(), secret: true }, [1, 1]);
  desk.send({ type: "apply-roll", roll });
  settle();
  expect(seats[0].view()).toEqual({ ...before, board: { ...before.board, threat: 7 } });
});
