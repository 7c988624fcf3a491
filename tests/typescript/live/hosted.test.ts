import { hostedRooms, MOST_ENDED, REMEMBERED_MS } from "@common/live/hosted";
import { expect, test } from "vitest";

const desk = (room, archived = false) => ({
  id: "tuesdays",
  value: { state: { archived }, post: room && { invitation: { room } } },
});

/** Each step is the campaigns as they then are. */
function endedAfter(steps, wait = 0) {
  let [open, ended] = [[], []];
  for (const [at, desks] of steps.entries())
    ({ open, ended } = hostedRooms([...open, ...ended], desks, at * wait));
  return ended.map(({ invitation, ending }) => `${invitation.room} ${ending}`);
}

test.each([
  ["left open", [[desk("a")]], []],
  ["closed", [[desk()]], ["a closed"]],
  ["deleted", [[]], ["a closed"]],
  ["archived", [[desk("a", true)]], ["a closed"]],
  ["deleted, and that is undone", [[], [desk("a")]], []],
  ["replaced", [[desk("b")]], ["a replaced"]],
  ["replaced and then deleted", [[desk("b")], []], ["b closed", "a closed"]],
])("a table that is %s", (_, steps, said) =>
  expect(endedAfter([[desk("a")], ...steps])).toEqual(said),
);

test("only the latest rooms are told of, and not for ever", () => {
  const ended = endedAfter([..."abcdefg"].map((room) => [desk(room)]));
  expect([ended[0], ended.length]).toEqual(["f replaced", MOST_ENDED]);
  expect(endedAfter([[desk("a")], [], []], REMEMBERED_MS / 2)).toEqual([]);
});
