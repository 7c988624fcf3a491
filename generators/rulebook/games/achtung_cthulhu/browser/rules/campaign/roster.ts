// The roster's characters, as the agents on the desk.
import { withId } from "@common/rules/commands";
import { type Mapping, same } from "@common/rules/json";
import { fold, nameIn } from "@common/rules/words";
import type { AchtungCthulhu, Agent } from "../../types";
import { derive } from "../agent";
import { figuresOf, newFigure, withFigures } from "../desk/figures";
import type { Desk, DeskContext, Figure } from "../desk/state";
import { trackOf } from "../sheet/harm";
import { fortuneOf } from "../sheet/play";

export const agentOf = (desk: Desk, { side, kind }: Figure): Agent | undefined =>
  side === "agents" ? desk.roster.find(({ id }) => id === kind)?.character : undefined;

export function agentFigures(game: AchtungCthulhu, agent: Agent): string {
  const [{ armour, courage }, { skill }] = [derive(game, agent), game.rules.stress];
  return `Armour ${armour} · Courage ${courage} · ${nameIn(game.skills, skill)} ${agent.skills[skill] ?? 0}`;
}

export function agentTracks(game: AchtungCthulhu, agent: Agent): string {
  const { track, maximum } = trackOf(game, agent);
  return `Stress ${track}/${maximum} · Injuries ${agent.injuries.length} · Fortune ${fortuneOf(game, agent)}`;
}

/** The agent that a newcomer already is: one of their name, or else one that was never named. */
function standIn(figures: Figure[], name: string): Figure | undefined {
  const free = figures.filter(({ side, kind }) => side === "agents" && !kind);
  return (
    free.find((each) => ` ${fold(name)} `.includes(` ${fold(each.name.trim())} `)) ??
    free.find((each) => /^Agent( \d+)?$/.test(each.name))
  );
}

const onSheet = ({ condition, dying_turns, ongoing, cover, morale }: Agent) => ({
  condition: condition === "unconscious" ? "defeated" : condition,
  dying: condition === "dying" ? dying_turns + 1 : 0,
  ...{ ongoing, cover, morale },
});

/** What the player has marked since, which leaves the GM's other marks alone. */
function marked(now: Agent, before?: Agent): Partial<Figure> {
  const old: Mapping = before ? onSheet(before) : { ...newFigure("", "", "agents") };
  return Object.fromEntries(
    Object.entries(onSheet(now)).filter(([key, to]) => !same(old[key], to)),
  );
}

/** Everyone on the roster has a figure of their name, and whoever leaves it loses theirs. */
export function rosterChanged(desk: Desk, { id }: DeskContext, was: Desk["roster"]): Desk {
  let figures = figuresOf(desk).filter(
    (figure) => figure.side === "foes" || !figure.kind || agentOf(desk, figure),
  );
  for (const [at, { id: kind, character }] of desk.roster.entries()) {
    const name = character.name.trim() || "Unnamed agent";
    const known = figures.find((each) => each.kind === kind) ?? standIn(figures, name);
    const figure = known ?? newFigure(`${id}-${at + 1}`, name, "agents", kind);
    const next = { ...figure, ...marked(character, withId(was, kind)?.character), name, kind };
    figures = known ? figures.map((each) => (each === known ? next : each)) : [...figures, next];
  }
  return withFigures(desk, figures);
}
