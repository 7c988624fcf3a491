// An adventure as the desk keeps it. The GM's longer text stays with the site or the pack.
import { newClue, newScene, type Scene, type Story } from "../campaign/story";
import { withId } from "../commands";
import { isMapping } from "../json";
import { joined } from "../words";
import { plotLines, sceneLines } from "./lines";
import type { Adventure, AdventureScene, AdventureZone, BySize, Part } from "./model";

/** A part's figures that go by the number of players, such as `count`. */
const sizesIn = (part: object) =>
  Object.fromEntries(Object.entries(part).filter(([, value]) => isMapping(value))) as Record<
    string,
    BySize
  >;

function sceneOf(adventure: Adventure, scene: Part<AdventureScene>): Scene {
  const { id, name, clues = [], exits = [], fight, zones: wanted = [] } = scene;
  const zones = withId(adventure.maps ?? [], scene.map ?? "")?.zones ?? [];
  const zoneName = (zone?: string | null) => withId(zones, zone ?? "")?.name ?? "";
  const open = zones.filter(({ secret }) => !secret);
  const joinsOf = (zone: AdventureZone) =>
    (zone.joins ?? []).flatMap(
      ({ to, secret }) => (!secret && !zone.secret && withId(open, to)?.name) || [],
    );
  const shown = [...(scene.handouts ?? []), ...clues.map(({ handout }) => handout), scene.map];
  return {
    ...newScene(id),
    name,
    text: scene.read_aloud ?? "",
    truths: scene.truths ?? [],
    zones: zones
      .filter((zone) => wanted.length === 0 || wanted.includes(zone.id))
      .map((zone) => ({ name: zone.name, cover: zone.cover ?? 0, joins: joinsOf(zone) })),
    start: zoneName(scene.start),
    gain: scene.threat ?? 0,
    spends: (scene.spends ?? []).map(({ name, cost = 0, text = "" }) => ({ name, cost, text })),
    foes: (fight?.foes ?? []).map(({ arrives, ...each }) => ({
      foe: each.foe,
      count: 1,
      zone: zoneName(each.zone),
      sizes: {
        ...sizesIn(fight ?? {}),
        ...sizesIn(each),
        ...(fight?.shrugs ? { shrugs: { 1: fight.shrugs } } : {}),
        ...(arrives ? { arrives: { 1: arrives } } : {}),
      },
    })),
    exits: exits.flatMap(({ leads_to }) => leads_to),
    exhibits: shown.flatMap((each) => each ?? []),
    plotted: true,
  };
}

/** `slug` is given for one that is published or installed. */
export function adventureStory(adventure: Adventure, link: string, slug = ""): Story {
  const { name, scenes, handouts = [], maps = [] } = adventure;
  const foes = scenes.flatMap(({ fight }) => fight?.foes.map(({ foe }) => foe) ?? []);
  const exhibits = [
    ...handouts.map(({ id, name, notes = "" }) => ({ id, name, notes, kind: "handout" as const })),
    ...maps.map(({ id, name }) => ({ id, name, notes: "", kind: "map" as const })),
  ];
  const lines = slug ? [] : plotLines(adventure);
  return {
    plot: { link, name, adventure: slug, lines, foes: [...new Set(foes)], exhibits },
    scenes: scenes.map((scene) => ({
      ...sceneOf(adventure, scene),
      ...(slug ? { key: scene.id } : { lines: sceneLines(adventure, scene) }),
    })),
    clues: scenes.flatMap((scene) =>
      (scene.clues ?? []).map(({ id, text = "", found, given, roll, leads_to = [] }) => ({
        ...newClue(id, text),
        notes: joined(
          [found, given && "Give it, whatever they do.", roll && "It needs a roll."],
          " ",
        ),
        scene: scene.id,
        leads: leads_to,
      })),
    ),
  };
}
