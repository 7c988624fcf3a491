// A mission opens.
import { withPublic } from "@common/rules/campaign/state";
import { fitScene } from "../campaign/prepared";
import { openingPool } from "../threat";
import { figuresOf, newFigure, withFigures } from "./figures";
import { teamOf } from "./scenes";
import type { Desk, DeskContext } from "./state";

/** Adds the opening Threat, for an agent of each name. Whatever the GM has prepared stays. */
export function openMission(desk: Desk, { names }: { names: string[] }, context: DeskContext) {
  if (desk.public.open) return;
  const team = teamOf(desk);
  const playing = names.map((name, at) => ({
    ...(team[at] ?? newFigure(`${context.id}-${at + 1}`, "", "agents")),
    name: name.trim() || `Agent ${at + 1}`,
  }));
  const spare = team.slice(names.length).filter(({ kind }) => kind);
  const others = figuresOf(desk).filter((each) => !team.some((agent) => agent.id === each.id));
  const figures = [...playing, ...spare.map((each) => ({ ...each, hidden: true })), ...others];
  const opened = withPublic(withFigures(desk, figures), {
    open: true,
    threat: desk.public.threat + openingPool(context.game.rules, names.length),
  });
  return { state: fitScene(opened, desk, context), label: "Start the mission" };
}
