import { viewOf } from "@common/live/view";
import { campaignReducer } from "@common/rules/campaign/commands";
import { blankCampaign } from "@common/rules/campaign/state";
import { newClue, newScene, plotOf } from "@common/rules/campaign/story";
import { play, unplayed } from "@common/rules/play";
import { expect, test } from "vitest";

const MARKER = "MARKER";
const lines = [{ label: MARKER, entries: [MARKER] }];
const exhibit = (id, kind) => ({ id, kind, name: MARKER, notes: MARKER });
const exhibits = [exhibit("note", "handout"), exhibit("note", "map"), exhibit(MARKER, "map")];
const story = {
  plot: { ...plotOf(MARKER, lines, [MARKER]), adventure: "play", exhibits },
  clues: [{ ...newClue("a", "A [[game/foe/rat|rat]]"), notes: MARKER }, newClue("b", MARKER)],
  scenes: [{ ...newScene("s"), name: MARKER, text: MARKER, notes: MARKER, lines }],
};
const campaign = {
  ...blankCampaign({ public: {}, gm: { MARKER } }),
  ...story,
  playing: "s",
  notes: MARKER,
  roster: [{ id: "r", character: { name: "Ada", notes: MARKER } }],
  foes: [{ id: "f", foe: { name: MARKER } }],
  people: [{ id: "p", name: MARKER, lines }],
  evenings: [{ date: "2026-01-01", text: MARKER }],
  past: [{ ...story, id: "old", date: "2026-01-01", summary: MARKER }],
};

function viewAfter(...commands) {
  const reducer = campaignReducer({}, { commands: {} });
  const played = commands.reduce(
    (so, command, at) => play(reducer, so, { id: `c${at}`, command }),
    unplayed(campaign, [MARKER]),
  );
  return viewOf(played, null, { id: "c", build: "", packs: [], rules: {} });
}
const find = (clueId, found = true) => ({ type: "mark-clue", clueId, found });
const show = (kind, shown = true) => ({ type: "show-exhibit", kind, exhibitId: "note", shown });

test("the view has what was found and shown, newest first, and nothing of the GM's", () => {
  const view = viewAfter(find("a"), show("handout"), show("map"), find("b"), find("b", false));
  expect(view.clues).toEqual([{ id: "a", text: "A rat" }]);
  expect(view.exhibits.map(({ kind }) => kind)).toEqual(["map", "handout"]);
  expect(JSON.stringify(view)).not.toContain(MARKER);
});

test("what is undone or taken back leaves the view", () => {
  const view = viewAfter(find("a"), show("map"), show("map", false), { type: "undo", of: "c0" });
  expect(view).toMatchObject({ clues: [], exhibits: [], feed: [{ text: "The GM shows a map" }] });
});
