import { adventureStory } from "@common/rules/adventure/story";
import { blankCampaign } from "@common/rules/campaign/state";
import { expect, test } from "vitest";
import { blankDesk } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/state";
import { distanceOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/distance";
import { deskWith, game } from "./desk-support";

const zone = (id, ...joins) => ({ id, name: id.toUpperCase(), joins });
const zones = [
  zone("a", { to: "b" }, { to: "d", secret: true }, { to: "vault" }),
  zone("b"),
  zone("c", { to: "b" }, { to: "d" }),
  zone("d", { to: "e" }),
  zone("e"),
  { ...zone("vault", { to: "e" }), secret: true },
];
const scenes = [{ id: "s", name: "S", map: "m" }];
const story = adventureStory({ name: "", scenes, maps: [{ id: "m", name: "", zones }] }, "");

test.each([
  ["A", "A", { band: "close", known: true }],
  ["B", "A", { band: "medium", known: true }],
  ["A", "C", { band: "long", known: true }],
  ["A", "D", { band: "extreme", known: true }],
  ["E", "A", { band: "extreme", known: true }],
  ["A", "VAULT", { band: "medium", known: false }],
  ["A", "nowhere", undefined],
])("the distance from %s to %s goes by the map's open joins", (from, to, distance) => {
  const desk = deskWith({ ...blankCampaign(blankDesk(game)), ...story });
  desk.send("start-scene", { sceneId: "s" });
  const set = desk.state.public.zones;
  const idOf = (name) => set.find(({ text }) => text === name)?.id;
  expect(distanceOf(game, set, idOf(from), idOf(to))).toEqual(distance);
});
