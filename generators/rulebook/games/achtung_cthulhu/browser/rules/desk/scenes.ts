// Scenes and missions end.
import { closePlot, withGm, withPublic } from "@common/rules/campaign/state";
import { counted } from "@common/rules/words";
import { figuresOf, newFigure, withFigures } from "./figures";
import { removeFigures } from "./muster";
import { blankDesk, type Desk, type DeskContext, FIRST_ROUND, type Figure } from "./state";

const USUAL_PLAYERS = 4;

/** The agents alone stay, as the last scene left them: even dying. */
export function clearScene(desk: Desk): Desk {
  const agents = figuresOf(removeFigures(desk, ({ side }) => side === "foes")).map(
    ({ id, name, side, kind, hidden, condition, dying }) => {
      return { ...newFigure(id, name, side, kind), hidden, condition, dying };
    },
  );
  const cleared = withPublic(desk, { ...FIRST_ROUND, truths: [], zones: [] });
  return { ...withFigures(withGm(cleared, { strays: [] }), agents), playing: null };
}

export const nextScene = (desk: Desk): Desk =>
  withPublic(clearScene(desk), { scene: desk.public.scene + 1 });

/** Those who will play a new mission. */
export const teamOf = (desk: Desk): Figure[] =>
  figuresOf(desk, "agents").filter(({ hidden, condition }) => !hidden && condition !== "dead");

export const playersOf = (desk: Desk): number => teamOf(desk).length || USUAL_PLAYERS;

export const SCENE_COMMANDS = {
  "end-scene": (desk: Desk, { scene }: { scene: number }) => {
    if (scene !== desk.public.scene) return;
    return { state: nextScene(desk), label: "New scene", line: `Scene ${scene + 1} opens` };
  },
  /** The agents go home, where all but the dead recover. */
  "end-mission": (desk: Desk, { date }: { date: string }, { game, id }: DeskContext) => {
    if (!desk.public.open) return;
    const agents = figuresOf(clearScene(desk)).map(
      (each): Figure =>
        each.condition === "dead" ? each : { ...each, condition: "active", dying: 0 },
    );
    const team = agents.flatMap(({ name, hidden, condition }) =>
      hidden ? [] : condition === "dead" ? `${name} (dead)` : name,
    );
    const summary = `${counted(desk.public.scene, "scene")}, with ${team.join(", ") || "no agents"}.`;
    const closed = { ...closePlot(desk, { id, date, summary }), ...blankDesk(game) };
    return { state: withFigures(closed, agents), label: "End the mission" };
  },
};
