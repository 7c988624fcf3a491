// A prepared scene is set out on the desk.
import { withPublic } from "@common/rules/campaign/state";
import { foesFor, type Placing, type Scene } from "@common/rules/campaign/story";
import { withId } from "@common/rules/commands";
import { same } from "@common/rules/json";
import { figuresOf, inZone, isOut, withFigures } from "../desk/figures";
import { placeFoes, removeFigures } from "../desk/muster";
import { addThreat } from "../desk/pools";
import { clearScene, nextScene, playersOf } from "../desk/scenes";
import type { Desk, DeskContext } from "../desk/state";
import { waitingRoll } from "../roll/record";

/** A scene in which nothing has been set out or done gives up its number. */
function isEmpty(desk: Desk): boolean {
  const { round, turns, truths, zones } = desk.public;
  const things = [...turns, ...truths, ...zones, ...figuresOf(desk, "foes")];
  return desk.playing === null && round === 1 && things.length === 0;
}

const zoneNamed = (desk: Desk, name: string) =>
  desk.public.zones.find(({ text }) => text === name)?.id ?? "";

/** Agents who are nowhere go to where the scene starts them. */
const placeAgents = (desk: Desk, { start }: Scene): Desk =>
  withFigures(
    desk,
    figuresOf(desk).map((each) =>
      each.side === "agents" && !each.zone ? inZone(desk, each, zoneNamed(desk, start)) : each,
    ),
  );

/** In the id of each foe that came with the scene. */
const PREPARED = "-prepared-";

const placeAll = (desk: Desk, foes: Placing[], { game, id }: DeskContext): Desk =>
  foes.reduce((now, { foe, zone, ...rest }, at) => {
    const arrival = { ...rest, kind: foe, zone: zoneNamed(desk, zone) };
    return placeFoes(game, now, `${id}${PREPARED}${at + 1}`, arrival);
  }, desk);

export function startScene(desk: Desk, scene: Scene, context: DeskContext): Desk {
  const truths = scene.truths.map((text, at) => ({ id: `${context.id}-truth-${at + 1}`, text }));
  const idAt = (at: number) => `${context.id}-zone-${at + 1}`;
  const zones = scene.zones.map(({ name, cover, joins: names = [] }, at) => {
    const joins = scene.zones.flatMap((other, to) => (names.includes(other.name) ? idAt(to) : []));
    return { id: idAt(at), text: name, cover, joins };
  });
  const set = withPublic(isEmpty(desk) ? clearScene(desk) : nextScene(desk), { truths, zones });
  return placeAll(placeAgents(addThreat(set, scene.gain), scene), scene.foes, context);
}

/** A scene that was set out before the players were counted is put right, unless its fight began. */
export function fitScene(desk: Desk, before: Desk, context: DeskContext): Desk {
  const scene = withId(desk.scenes, desk.playing ?? "");
  if (!scene) return desk;
  const [placed, foes] = [placeAgents(desk, scene), foesFor(scene, playersOf(desk))];
  const begun =
    desk.public.round > 1 ||
    desk.public.turns.length > 0 ||
    figuresOf(desk, "foes").some(
      (foe) => foe.stress + foe.injuries > 0 || isOut(foe) || waitingRoll(desk.gm.rolls, foe.id),
    );
  if (begun || same(foes, foesFor(scene, playersOf(before)))) return placed;
  const cleared = removeFigures(placed, ({ id }) => id.includes(PREPARED));
  return placeAll(cleared, foes, context);
}
