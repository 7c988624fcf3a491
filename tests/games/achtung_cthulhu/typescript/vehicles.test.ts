import { withOwnSecrets } from "@common/rules/campaign/secrets";
import { expect, test } from "vitest";
import { bestiary } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/foes";
import { nextSide } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/turns";
import { game, skirmish } from "./desk-support";

game.vehicles.sledge = { name: "Sledge", stress: 6, injuries: 1, armour: 2, weapons: [] };
const hit = (stress) => ({ hit: { type: "physical", stress, effects: 0, weapon: [] }, morale: [] });

test("a vehicle takes hits through its Armour, and no round waits for it", () => {
  const desk = skirmish();
  desk.send("add-foes", { kind: bestiary(game).at(-1).slug, count: 1, zone: "" });
  for (const figure of ["Garrison Sentry 1", "Garrison Sentry 2", "Wanda", "Tom"])
    desk.send("end-turn", { figure, round: 1, taken: 0 });
  expect(nextSide(desk.state.public)).toBe("nobody");
  desk.send("take-hit", { figure: "Sledge", ...hit(5) });
  expect(desk.figure("Sledge")).toMatchObject({ stress: 3, condition: "active" });
  desk.send("take-hit", { figure: "Sledge", ...hit(5) });
  expect(desk.figure("Sledge").condition).toBe("defeated");
});

test("the desk offers a pack's secret foes, and not those of our own adventures", () => {
  const secret = (name, source) => ({ ...game.foes["garrison-sentry"], name, source });
  const foes = { ...game.foes, mine: secret("Mine", "My Pack"), ours: secret("Ours", "house") };
  const offered = withOwnSecrets({ ...game, foes }, game);
  expect(offered).toEqual({ ...game, foes: { ...game.foes, mine: foes.mine } });
});
