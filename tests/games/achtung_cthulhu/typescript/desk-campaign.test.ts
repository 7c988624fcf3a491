import { blankCampaign } from "@common/rules/campaign/state";
import { newScene } from "@common/rules/campaign/story";
import { expect, test } from "vitest";
import { figuresOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/figures";
import {
  blankFoe,
  statsOf,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/foes";
import { targetOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/rolls";
import { blankDesk } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/state";
import { nextSide } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/turns";
import { agent, deskWith, game, json, kind, skirmish } from "./desk-support";

const first = json("tests/samples/saved/gm-desk-1.json");
const released = json("tests/samples/release-1/database.json").records;
const upgraded = (state) => kind.upgrade({ state, log: [] }, 1).state;

test.each([
  ["a busy", first],
  ["the release's", released["achtung-cthulhu/desk/current"].value.state],
])("%s desk of format 1 opens whole", (_, old) => {
  const desk = upgraded(old);
  const { truths, zones, figures, last, mission, notes, ...counts } = old;
  const texts = (all) => all.map((text) => ({ text }));
  expect(desk).toMatchObject({
    public: { ...counts, truths: texts(truths), zones: texts(zones) },
    plot: mission,
    notes,
  });
  const whole = figuresOf(desk).map((figure) => ({
    ...figure,
    foe: desk.foes.find(({ id }) => id === figure.kind)?.foe ?? (figure.kind || null),
    zone: desk.public.zones.find(({ id }) => id === figure.zone)?.text ?? "",
    acted: desk.public.turns.some((turn) => turn.figure === figure.id),
  }));
  expect(whole).toMatchObject(figures.map(({ id, ...rest }) => rest));
});

test("a desk of format 1 keeps whose turn it is, and a damaged one gives its cause", () => {
  const figures = [...first.figures, { ...first.figures[0], id: 4, name: "Tom", acted: false }];
  expect(nextSide(upgraded({ ...first, figures }).public)).toBe("foes");
  expect(() => upgraded({ ...first, threat: "lots" })).toThrow("'threat' should be a whole");
});

test("a foe from a missing pack stays, without statistics", () => {
  const desk = upgraded({ ...first, figures: [{ ...first.figures[1], foe: "dock-rat" }] });
  const [rat] = figuresOf(desk);
  expect([rat.kind, rat.condition, statsOf(game, desk, rat)]).toEqual([
    "dock-rat",
    "active",
    undefined,
  ]);
});

test("a campaign of format 2 opens as it was saved, and its waiting roll can be applied", () => {
  const saved = json("tests/samples/saved/gm-desk-2.json");
  const desk = deskWith(kind.read(saved));
  expect(desk.state).toMatchObject(saved);
  desk.send("apply-roll", { roll: saved.gm.rolls[0].id });
  expect(desk.state.public.threat).toBe(saved.public.threat + 1);
});

test("the roster's agents take their places on the desk, with their own figures", () => {
  const desk = skirmish();
  const wanda = agent({ name: "Wanda Sroka", armour: ["helmet-and-battledress"] });
  const entryId = desk.send("enrol", { character: wanda });
  desk.send("enrol", { character: agent({ name: "Ida" }) });
  desk.send("enrol", { entryId, character: { ...wanda, skills: { resilience: 3 } } });
  expect(desk.names("agents")).toEqual(["Wanda Sroka", "Tom", "Ida"]);
  expect(targetOf(game, desk.state, desk.figure("Wanda Sroka"))).toMatchObject({
    armour: 1,
    skills: { resilience: 3 },
  });
  desk.send("dismiss", { entryId });
  expect(desk.names("agents")).toEqual(["Tom", "Ida"]);
});

test.each([
  [1, 1, [{ card: {} }]],
  [2, 1, [{ card: { stress: 9 } }]],
  [5, 1, Array(3).fill({ card: { stress: 9 } })],
  [5, 2, Array(2).fill({ card: { stress: 9 } })],
])("counting %i players in round %i refits only a fight not begun", (players, round, foes) => {
  const sizes = { count: { 1: 1, 4: 2, 5: 3 }, stress: { 2: 9 } };
  const scene = {
    ...newScene("yard"),
    foes: [{ foe: "garrison-sentry", count: 1, sizes, zone: "" }],
  };
  const desk = deskWith({ ...blankCampaign(blankDesk(game)), scenes: [scene] });
  desk.send("start-scene", { sceneId: "yard" });
  if (round > 1) desk.send("end-round", { round: 1 });
  desk.send("open-mission", { names: Array(players).fill("") });
  expect(figuresOf(desk.state, "foes").map(({ card }) => card)).toEqual(
    foes.map(({ card }) => card),
  );
});

test("a prepared scene sets out its ground, and its foes for the size of the table", () => {
  const before = skirmish();
  const wight = before.send("keep-foe", { foe: { ...blankFoe(game), name: "Wight" } });
  const scene = {
    ...newScene("crypt"),
    truths: ["Dark"],
    zones: [
      { name: "Stair", cover: 1 },
      { name: "Tombs", cover: 2 },
    ],
    start: "Stair",
    gain: 2,
    foes: [{ foe: wight, count: 0, sizes: { count: { 2: 2, 4: 3 } }, zone: "Tombs" }],
  };
  const desk = deskWith({ ...before.state, scenes: [scene] });
  desk.send("start-scene", { sceneId: "crypt" });
  const [stair, tombs] = desk.state.public.zones.map(({ id, cover }) => ({ zone: id, cover }));
  expect(desk.state.public).toMatchObject({ scene: 2, threat: 6, truths: [{ text: "Dark" }] });
  expect(figuresOf(desk.state)).toMatchObject([stair, stair, tombs, { ...tombs, name: "Wight 2" }]);
  desk.send("end-scene", { scene: 2 });
  expect(desk.state).toMatchObject({ playing: null, foes: [{ foe: { name: "Wight" } }] });
});
