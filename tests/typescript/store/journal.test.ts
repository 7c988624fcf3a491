import { readFileSync } from "node:fs";
import { apply, forget, newChange, remember, unfinished } from "@common/store/journal";
import { beforeEach, expect, test, vi } from "vitest";
import { newBrowser, openPage, v1, webStorage } from "./browser";
import { COUNTER } from "./counter";

beforeEach(newBrowser);

const frozen = () => JSON.parse(readFileSync("tests/samples/saved/journal-1.json", "utf8"));
const { key, before, after } = frozen().edit;
const holding = (stored) => new Map([[key, { saved: 0, seen: {}, ...stored }]]);

test("a change is made once, however often it is replayed", () => {
  const records = holding(before);
  apply(frozen(), records);
  expect(records.get(key)).toMatchObject({ ...after, saved: frozen().time });
  records.set(key, { ...records.get(key), ...before });
  apply(frozen(), records);
  expect(records.get(key)).toMatchObject(before);
});

test("a record that a newer version rewrote is left alone, and the change kept beside it", () => {
  const records = holding({ format: 2, value: "newer" });
  apply(frozen(), records);
  expect([...records.values()]).toMatchObject([{ format: 2, value: "newer" }, after]);
});

test("a whole record that another tab has changed since is kept beside it", () => {
  const records = holding(v1("theirs"));
  const { edit } = apply(newChange({ key, before: v1("old"), after: v1("mine") }), records);
  expect(edit.key).toMatch(/^eldritch-world\/character\/.+-copy$/);
  expect([...records.values()].map(({ value }) => value)).toEqual(["theirs", "mine"]);
});

const lessFour = { state: { pool: 16, figures: [], note: "" }, log: [] };
const command = () => ({
  ...newChange(
    { key: "game/desk/one", after: { format: 2, value: lessFour } },
    { sent: { id: "step", command: { type: "move", by: -4 } }, basis: { closed: 3 } },
  ),
  page: "closed",
  number: 4,
});

test("a command left on a record that is as it was needs no tool to finish it", () => {
  const { edit, basis } = command();
  const records = new Map([[edit.key, { ...v1(20), saved: 0, seen: basis }]]);
  apply(command(), records);
  expect(records.get(edit.key).value.state.pool).toBe(16);
});

test("20, less 3 in another tab and less 4 in the journal, is 13", async () => {
  const { key } = command().edit;
  const other = await openPage(COUNTER);
  other.commit({ key, after: v1(20) });
  other.send(key, { type: "move", by: -3 });
  await other.settle();
  remember(command());
  expect((await openPage()).value(key).state.pool).toBe(17);
  expect(unfinished()).toHaveLength(1);
  expect((await openPage(COUNTER)).value(key).state.pool).toBe(13);
  expect(unfinished()).toEqual([]);
});

test("a change with nothing after it removes the record", () => {
  const records = holding(before);
  apply(newChange({ key, before }), records);
  expect(records.size).toBe(0);
});

test("a record remembers only its last eight pages", () => {
  const records = holding(before);
  for (const page of "abcdefghi") apply({ ...frozen(), page }, records);
  expect(Object.keys(records.get(key).seen).join("")).toBe("bcdefghi");
});

test("unfinished changes come back oldest first, and damaged ones are passed over", () => {
  const [second, tenth, other] = [
    { ...frozen(), page: "a", number: 2, time: 50 },
    { ...frozen(), page: "a", number: 10, time: 50 },
    { ...frozen(), page: "b", number: 1, time: 10 },
  ];
  for (const change of [tenth, second, other]) remember(change);
  localStorage.setItem("dread-and-daring:journal:c:1", "{cut sh");
  localStorage.setItem("dread-and-daring:journal:c:2", '{"edit": 3}');
  expect(unfinished()).toEqual([other, second, tenth]);
  forget(second);
  expect(unfinished()).toEqual([other, tenth]);
});

test("the next page finishes what a closed one left, and clears the journal", async () => {
  remember(frozen());
  expect((await openPage()).value(key)).toEqual(after.value);
  expect(unfinished()).toEqual([]);
  expect((await openPage()).value(key)).toEqual(after.value);
});

test("a change is in the journal from the moment it is made until it is saved", async () => {
  const page = await openPage();
  page.commit({ key, after });
  expect(unfinished().map(({ edit }) => edit)).toEqual([{ key, after }]);
  await page.settle();
  expect((await openPage()).value(key)).toEqual(after.value);
});

test("with no room for a journal, a change still reaches the database", async () => {
  vi.stubGlobal("localStorage", webStorage(0));
  const page = await openPage();
  page.commit({ key, after });
  await page.settle();
  expect((await openPage()).value(key)).toEqual(after.value);
});
