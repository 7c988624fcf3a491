import { expect, test } from "vitest";
import { figureProblems, withHouseRules } from "../../generators/browser/rules/figures";

const figure = (key, label, printed, path, at_most = "") => ({
  ...{ key, label, min: 1, max: 10, at_most, path },
  ...{ printed, value: printed, set_by: "" },
});
const game = {
  rules: { luck: { start: 3, max: 5 } },
  spends: { die: { costs: [{ amount: 1 }, { amount: 2 }] } },
  figures: [
    figure("luck.max", "Most Luck", 5, ["rules", "luck", "max"]),
    figure("luck.start", "Starting Luck", 3, ["rules", "luck", "start"], "luck.max"),
    figure("prices.second", "Second die", 2, ["spends", "die", "costs", 1, "amount"]),
  ],
};

test("house rules change a copy, and keep each printed figure", () => {
  const before = structuredClone(game);
  const ruled = withHouseRules(game, { luck: { max: 8 }, prices: { second: 4 } }, "Ours");
  expect(ruled.rules.luck).toEqual({ start: 3, max: 8 });
  expect(ruled.spends.die.costs).toEqual([{ amount: 1 }, { amount: 4 }]);
  expect(ruled.figures[0]).toMatchObject({ printed: 5, value: 8, set_by: "Ours" });
  expect(game).toEqual(before);
});

test("a figure out of bounds is reported and passed over, and a start is cut to its cap", () => {
  const rules = { luck: { max: 2 }, prices: { second: 11, unknown: 1 } };
  expect(figureProblems(game.figures, rules)).toEqual({
    "luck.start": "Starting Luck cannot be more than 2 (Most Luck).",
    "prices.second": "Second die takes a whole number from 1 to 10.",
  });
  const ruled = withHouseRules(game, rules, "Ours");
  expect([ruled.rules.luck, ruled.spends]).toEqual([{ start: 2, max: 2 }, game.spends]);
});
