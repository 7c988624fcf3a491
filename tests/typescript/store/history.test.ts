import { unplayed } from "@common/rules/play";
import { beforeEach, expect, test, vi } from "vitest";
import { holdsInAnyPlay } from "../play-properties";
import { newBrowser, openPage, v1, webStorage } from "./browser";
import { COUNTER, START } from "./counter";

beforeEach(newBrowser);

const [DESK, OTHER] = ["game/desk/one", "game/desk/two"];
const any = () => true;
const go = (page, direction, keys = any) => page.reverse(direction, page.nextStep(direction, keys));
const lines = (page) =>
  page.value(DESK).log.map(({ line, undone }) => (undone ? `-${line}` : line));

async function tab(key = DESK) {
  const page = await openPage(COUNTER);
  if (!page.value(key)) page.commit({ key, after: { format: 2, value: unplayed(START) } });
  await page.settle();
  return Object.assign(page, {
    state: () => page.value(key).state,
    do: (type, args = {}) => page.send(key, { type, ...args }),
  });
}

function labels(page) {
  const found = [];
  for (let step = page.nextStep("undo", any); step; step = page.nextStep("undo", any)) {
    found.push(step.label);
    go(page, "undo");
  }
  return found;
}

test("any play in two tabs is its commands in force, run one by one", () =>
  holdsInAnyPlay({
    kind: COUNTER,
    start: START,
    command: ({ figures }, pick) => ({
      type: ["move", "move", "add", "hurt", "remove", "roll"][pick(6)],
      by: pick(9) - 4,
      id: figures[pick(figures.length || 1)]?.id ?? "",
      face: pick(6),
    }),
    check: ({ pool }) => expect(pool >= 0 && pool <= 20).toBe(true),
  }));

test("one Undo too many does not delete a record that is at a live table", async () => {
  const page = await openPage(COUNTER);
  page.perform("Add", [{ key: DESK, after: { format: 2, value: unplayed(START) } }]);
  const invitation = { room: "0".repeat(20), key: "0".repeat(64), relay: "" };
  page.dispatch(DESK, { id: "open", command: { type: "post-open", invitation, me: "me" } });
  expect(go(page, "undo")).toBe(false);
  expect(page.value(DESK).state).toEqual(START);
});

test("an undo that the table has put back is not offered for Redo", async () => {
  const page = await tab();
  const of = page.do("move", { by: 2 });
  go(page, "undo");
  page.dispatch(DESK, { id: "refused", command: { type: "redo", of } });
  expect(page.nextStep("redo", any)).toBeUndefined();
});

test("the log is made from commands, and marks what was undone", async () => {
  const page = await tab();
  page.do("move", { by: 2 });
  page.do("roll", { face: 4 });
  expect(page.do("hurt", { id: "gone" })).toBeUndefined();
  go(page, "undo");
  go(page, "undo");
  expect(lines(page)).toEqual(["-Rolled 4", "-Move 2: now 5"]);
  go(page, "redo");
  expect([page.state().pool, lines(page)]).toEqual([5, ["-Rolled 4", "Move 2: now 5"]]);
});

test("a refusal, or a state that could not be opened again, changes nothing", async () => {
  const page = await tab();
  page.do("move", { by: -4 });
  expect(page.storage.refusal).toBe("The pool is short.");
  page.do("write", { note: "far too long a note" });
  expect(page.storage.refusal).toBe("The note is too long.");
  expect([page.value(DESK), labels(page)]).toEqual([unplayed(START), []]);
});

test("two tabs that each add 1 to 3 get 5", async () => {
  const [one, two] = [await tab(), await tab()];
  for (const page of [one, two]) page.do("move", { by: 1 });
  await one.settle();
  expect(one.state().pool).toBe(5);
});

test("of two tabs that spend the last of a pool, the second is told", async () => {
  const [one, two] = [await tab(), await tab()];
  for (const page of [one, two]) page.do("move", { by: -2 });
  await two.settle();
  expect(two.storage.refusal).toBe("Another tab got there first. The pool is short.");
  expect([two.state().pool, labels(two)]).toEqual([1, []]);
});

test("undo finds its own figure after another tab has removed one and added one", async () => {
  const [one, two] = [await tab(), await tab()];
  const [first, second] = [one.do("add"), one.do("add")];
  one.do("hurt", { id: second });
  await two.settle();
  two.do("remove", { id: first });
  const third = two.do("add");
  two.do("hurt", { id: third });
  await one.settle();
  go(one, "undo");
  expect(one.state().figures).toEqual([
    { id: second, hurt: 0 },
    { id: third, hurt: 1 },
  ]);
});

test("undo is refused when a later command rests on the step", async () => {
  const [one, two] = [await tab(), await tab()];
  const id = one.do("add");
  await two.settle();
  two.do("hurt", { id });
  await one.settle();
  expect(go(one, "undo")).toBe(false);
  expect(one.storage.refusal).toBe("“Add” was left alone. “Hurt” rests on it.");
  expect(one.state().figures).toEqual([{ id, hurt: 1 }]);
});

test("each record has its own undo, and a new change ends only its own redo", async () => {
  const page = await tab();
  page.perform("New", [{ key: OTHER, after: v1(7) }]);
  page.do("move", { by: 1 });
  go(page, "undo", (key) => key === DESK);
  page.send(OTHER, { type: "move", by: 1 });
  expect(page.value(OTHER).state.pool).toBe(8);
  expect(page.nextStep("redo", any).label).toBe("Move 1");
  page.do("move", { by: 2 });
  expect(page.nextStep("redo", any)).toBeUndefined();
});

test("records come and go as one step, but not once another tab has played one", async () => {
  const [page, after] = [await openPage(COUNTER), { format: 2, value: unplayed(START) }];
  const edits = () => [DESK, OTHER].map((key) => ({ key, after }));
  page.perform("Restore", edits());
  page.send(DESK, { type: "add" });
  expect([labels(page), page.storage.records.size]).toEqual([["Add", "Restore"], 0]);
  page.perform("Restore", edits());
  await page.settle();
  (await tab()).do("add");
  await page.settle();
  expect([go(page, "undo"), page.storage.records.size]).toEqual([false, 2]);
});

test("keystrokes are one step with no line, until the field or the focus differs", async () => {
  const page = await tab();
  const [note, pool] = [{}, {}];
  const type = (field, ...texts) => {
    for (const value of texts)
      page.onTyping((text) =>
        field === note
          ? page.do("write", { note: text })
          : page.do("move", { by: Number(text) - page.state().pool }),
      )({ currentTarget: Object.assign(field, { value }) });
  };
  type(note, "A", "Ad", "Ada");
  expect(page.value(DESK).log[0].sent).toHaveLength(1);
  type(pool, "1", "12");
  type(note, "L", "Lo");
  page.fire("focusout");
  type(note, "Los");
  expect([page.state().pool, lines(page)]).toEqual([12, ["", "", "", ""]]);
  expect(labels(page)).toEqual(["Write Los", "Write Lo", "Move -2", "Write Ada"]);
  expect(page.state()).toEqual(START);
  for (const _ of "1234") go(page, "redo");
  expect(page.state()).toMatchObject({ pool: 12, note: "Los" });
});

async function reloadedAfter(steps) {
  const page = await tab();
  for (let count = 1; count <= steps; count++) page.do("write", { note: `${count}` });
  await page.settle();
  page.fire("pagehide");
  return tab();
}

test("the last 100 steps outlive a reload, and the log keeps 200 lines", async () => {
  const page = await reloadedAfter(203);
  expect(labels(page)).toHaveLength(100);
  expect([page.state().note, lines(page).length]).toEqual(["103", 200]);
});

test("with little room, the newest steps are the ones kept", async () => {
  vi.stubGlobal("sessionStorage", webStorage(300));
  expect(labels(await reloadedAfter(20))).toEqual(["Write 20", "Write 19", "Write 18"]);
});

test("a damaged history is passed over", async () => {
  sessionStorage.setItem("dread-and-daring:history-2", '[{"label": "Odd", "edits": [3]}, 4]');
  expect(labels(await tab())).toEqual([]);
});
