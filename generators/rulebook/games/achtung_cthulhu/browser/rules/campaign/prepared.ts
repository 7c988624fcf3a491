// A prepared scene is set out on the desk.
import { withPublic } from "@common/rules/campaign/state";
import type { Scene } from "@common/rules/campaign/story";
import { figuresOf, inZone, withFigures } from "../desk/figures";
import { placeFoes } from "../desk/muster";
import { addThreat } from "../desk/pools";
import { clearScene, nextScene } from "../desk/scenes";
import type { Desk, DeskContext } from "../desk/state";

/** A scene in which nothing has been set out or done gives up its number. */
function isEmpty(desk: Desk): boolean {
  const { round, turns, truths, zones } = desk.public;
  const things = [...turns, ...truths, ...zones, ...figuresOf(desk, "foes")];
  return desk.playing === null && round === 1 && things.length === 0;
}

export function startScene(desk: Desk, scene: Scene, { game, id }: DeskContext): Desk {
  const truths = scene.truths.map((text, at) => ({ id: `${id}-truth-${at + 1}`, text }));
  const zones = scene.zones.map(({ name, cover }, at) => {
    return { id: `${id}-zone-${at + 1}`, text: name, cover };
  });
  const zoneId = (name: string) => zones.find(({ text }) => text === name)?.id ?? "";
  const set = withPublic(isEmpty(desk) ? clearScene(desk) : nextScene(desk), { truths, zones });
  const agents = figuresOf(set).map((agent) => inZone(set, agent, zoneId(scene.start)));
  return scene.foes.reduce(
    (now, { foe, zone, ...rest }, at) =>
      placeFoes(game, now, `${id}-foe-${at + 1}`, { ...rest, kind: foe, zone: zoneId(zone) }),
    addThreat(withFigures(set, agents), scene.gain),
  );
}
