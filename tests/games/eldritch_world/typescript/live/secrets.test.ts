import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { lent } from "../../../../../generators/rulebook/games/eldritch_world/browser/rules/live/lent";
import { kind as campaigns } from "../keeper";
import { json } from "../seat";
import { seated } from "./group";

test("a secret Move reaches the one sheet that must roll it, without its monster", () => {
  const { ida, sal, rule, face, desk } = seated();
  const { up } = JSON.parse(readFileSync("build/api/v1/eldritch-world/secrets.json", "utf8")).moves;
  face("ghoul");
  ida.roll("shoot", [1, 1]);
  const { setup } = ida.last();
  rule({ instead: up.id, lent: v.parse(lent, up) });
  ida.act("apply-roll");
  expect([ida.last().report.next, ida.who().weapons[0].ammo]).toEqual([["up"], 5]);
  ida.act("make-move", { move: "up", setup, faces: [1, 1], real: true });
  expect(desk.played.state.gm.table.rolls[0].roll.working).toMatch(/^Up: 1 \+ 1, Strength/);
  ida.act("apply-roll");
  expect([ida.who().health, sal.inbox().lent]).toEqual([16, []]);
  expect(JSON.stringify(ida.played)).not.toMatch(/foundling/i);
});

test("a name is shown only once it is revealed, and not for a newcomer", () => {
  const { keeper, face, view } = seated();
  face("ghoul");
  keeper("reveal", { shown: "name" });
  expect(view().feed[0].text).toBe("Ghoul: Threat 6, Terror 7");
  face("shoggoth");
  expect(JSON.stringify(view())).not.toContain("Shoggoth");
  keeper("reveal", { shown: "nothing" });
  expect(view().board.enemy).toBeNull();
});

const NOT_WORDS = /^(id|type|kind|date|playing|scene|leads|exits|exhibits|foe|paid|table|monster)$/;
const marked = (value, key = "") => {
  if (typeof value === "string") return NOT_WORDS.test(key) ? value : `MARKER ${value}`;
  if (Array.isArray(value)) return value.map((each) => marked(each, key));
  if (value === null || typeof value !== "object" || key === "table") return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, marked(each, name)]),
  );
};

test("with a marker in every private field, no seat can decrypt one", () => {
  const { state } = json("tests/samples/format-2/campaign.json").records[0].value;
  const lines = [{ label: "Twist", entries: ["It is the mayor."] }];
  const full = {
    ...state,
    plot: { ...state.plot, lines },
    people: [{ id: "person", name: "Mayor", lines }],
    foes: [{ id: "own", foe: { name: "Tenant", type: "mythos", threat: 4, terror: 4 } }],
    scenes: state.scenes.map((each) => ({ ...each, lines, truths: ["Dark"] })),
    clues: state.clues.map((each) => ({ ...each, found: false })),
  };
  const roster = state.roster.map(({ id, character }) => ({
    id,
    character: { ...character, notes: "MARKER" },
  }));
  const planted = campaigns.read({ ...marked(full), name: "Tuesdays", roster });
  planted.clues[0].text = "A note";
  const { keeper, face, ida, sal, rule, view } = seated({ state: planted });
  const steps = [
    () => keeper("mark-clue", { clueId: planted.clues[0].id, found: true }),
    () => keeper("wound", { by: 9 }),
    () => keeper("start-scene", { sceneId: planted.scenes[0].id }),
    () => face("own"),
    () => ida.roll("shoot", [1, 1]),
    () => rule({ instead: null }),
    () => ida.act("apply-roll"),
    () => ida.roll("shoot", [6, 6]),
    () => ida.act("apply-roll"),
    () => keeper("end-conflict"),
    () => keeper("end-chapter", { chapter: 2, date: "2026-10-31" }),
    () => face("own"),
  ];
  const readable = () => JSON.stringify(sal.room.names("").map((name) => sal.room.get(name)));
  for (const step of steps) {
    step();
    expect(readable()).not.toMatch(/MARKER|quarryman/i);
  }
  keeper("reveal", { shown: "name" });
  expect(view().board.enemy.name).toBe("MARKER Tenant");
});
