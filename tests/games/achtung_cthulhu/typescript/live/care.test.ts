// Dying, treatment and healing at a live table.
import { expect, test } from "vitest";
import { group } from "../group";
import { trial } from "../seat";

test("the desk follows a sheet's condition", () => {
  const { seats, settle, figure } = group();
  const [ada] = seats;
  for (let count = 0; count < 3; count++) ada.send({ type: "add-injury", kind: "physical" });
  settle();
  expect(figure("Ada")).toMatchObject({ condition: "dying", dying: 1 });
});

test.each(["a friend", "the GM"])("an agent whom %s stabilises stops dying on the sheet", (who) => {
  const { desk, seats, settle, figure } = group();
  const [ada, bea] = seats;
  const hit = { type: "physical", stress: 20, effects: 0, weapon: [] };
  for (const _ of [1, 2]) ada.send({ type: "take-hit", hit, morale: [] });
  settle();
  ada.send({ type: "dying-roll", turn: 1, faces: [5] });
  settle();
  expect(bea.feed()[0]).toBe("Ada, dying roll: holds on (rolled 5).");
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

function healing() {
  const table = group();
  const [ada, bea] = table.seats;
  ada.send({ type: "adjust", count: "stress", by: 9 });
  const heal = (faces) => {
    const order = { against: table.figure("Ada").id, plan: { harder: 1 } };
    bea.roll(trial({ name: "Heal stress" }), faces, order);
    bea.step("apply-roll");
    table.settle();
    return ada.sheet().play.healing;
  };
  return { ...table, heal };
}

test("a healer's difficulty reaches the patient as dice, which heal once, and once a scene", () => {
  const { seats, settle, heal } = healing();
  const [ada, bea] = seats;
  expect([heal([5, 19]), heal([5, 6])]).toEqual([0, 2]);
  bea.undo();
  settle();
  expect(ada.sheet().play).toMatchObject({ healing: 0, tended: "" });
  bea.step("apply-roll");
  settle();
  for (const _ of [1, 2]) ada.send({ type: "accept-healing", faces: [2, 1] });
  expect([ada.sheet().character.stress, heal([5, 6])]).toEqual([6, 0]);
});

test("healing that is rolled after New scene leaves that scene's Medicine test free", () => {
  const { desk, seats, settle, heal } = healing();
  const [ada] = seats;
  heal([5, 6]);
  desk.send({ type: "start-scene", sceneId: desk.send({ type: "add-scene" }) });
  settle();
  ada.send({ type: "go-unrested" });
  ada.send({ type: "accept-healing", faces: [2, 2] });
  expect([ada.sheet().character.stress, ada.sheet().play.tended]).toEqual([5, ""]);
});
