// Tests that two devices roll together.
import { expect, test } from "vitest";
import { defenceFor } from "../../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/live/opposed";
import { readRoll } from "../../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/reading";
import { group } from "../group";
import { attack, game, trial } from "../seat";

const COSH = attack("cosh");

test("an agent's blow is resisted on the desk, and a foe who wins gains Threat", () => {
  const { desk, seats, settle, figure, foeRolls, pools } = group();
  const [ada] = seats;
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
  expect(ada.feed()[0]).toContain("a miss; the defender wins");
});

test("a foe's blow is resisted on the sheet, and an agent who wins banks the difference", () => {
  const { desk, seats, settle, figure, foeRolls, pools } = group();
  const [ada] = seats;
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

test.each([
  ["Ada", [1, 1], [5, 19], "won", 3],
  ["Bea", [5, 19], [1, 5], "lost", 2],
])("of two agents, %s wins and the lead is banked", (_, hers, theirs, verb, banked) => {
  const { seats, settle, figure, pools } = group();
  const [ada, bea] = seats;
  ada.roll(trial({ purpose: "opposed" }), hers, { against: figure("Bea").id });
  settle();
  bea.roll(defenceFor(game, bea.view().board.calls[0]), theirs, {
    plan: { attribute: 10, skill: 3 },
  });
  bea.step("apply-roll");
  settle();
  expect([ada.waiting().order.answered, bea.view().board.calls]).toEqual([true, []]);
  bea.undo();
  settle();
  expect([ada.waiting().order.told, bea.view().board.calls.length]).toEqual([null, 1]);
  bea.step("apply-roll");
  settle();
  ada.step("apply-roll");
  settle();
  expect(pools()).toEqual([banked, 4]);
  expect(bea.feed()[0]).toContain(`Ada, Will + Resilience: ${verb}`);
});
