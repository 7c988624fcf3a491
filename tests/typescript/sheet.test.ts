import { play, unplayed } from "@common/rules/play";
import { entriesOf, identified, SHEET_COMMANDS } from "@common/rules/sheet";
import { expect, test } from "vitest";

const blank = { character: { gear: ["Rope", "Rope", "Lamp"] }, ids: {}, play: {} };
const first = identified(blank, blank, "first");
const [rope, twin, lamp] = first.ids.gear;
const reducer = { game: {}, commands: SHEET_COMMANDS, settle: identified };

function gearAfter(...commands) {
  const sent = commands.map((each, at) => ({
    id: `c${at}`,
    command: { label: "Change", list: "gear", ...each },
  }));
  const { state } = sent.reduce((played, each) => play(reducer, played, each), unplayed(first));
  return entriesOf(state, "gear").map(({ id, entry }) => [id, entry]);
}

test("removing an entry twice leaves its twin", () => {
  const remove = { type: "remove-entry", id: rope };
  expect(gearAfter(remove, remove)).toEqual([
    [twin, "Rope"],
    [lamp, "Lamp"],
  ]);
});

test("an id follows its entry through any change, and is never given again", () => {
  expect(
    gearAfter(
      { type: "set", values: { gear: ["Lamp"] } },
      { type: "add-entry", entry: "Rope" },
      { type: "edit-entry", id: rope, entry: "Wrong" },
      { type: "edit-entry", id: lamp, entry: "Lit lamp" },
    ),
  ).toEqual([
    [lamp, "Lit lamp"],
    ["c1", "Rope"],
  ]);
});
