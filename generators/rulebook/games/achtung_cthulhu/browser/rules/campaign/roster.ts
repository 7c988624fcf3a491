// The roster's characters, as the agents on the desk.
import { fold, nameIn } from "@common/rules/words";
import type { AchtungCthulhu, Agent } from "../../types";
import { derive } from "../agent";
import { figuresOf, newFigure, withFigures } from "../desk/figures";
import type { Desk, DeskContext, Figure } from "../desk/state";

export const agentOf = (desk: Desk, { side, kind }: Figure): Agent | undefined =>
  side === "agents" ? desk.roster.find(({ id }) => id === kind)?.character : undefined;

export function agentFigures(game: AchtungCthulhu, agent: Agent): string {
  const [{ armour, courage }, { skill }] = [derive(game, agent), game.rules.stress];
  return `Armour ${armour} · Courage ${courage} · ${nameIn(game.skills, skill)} ${agent.skills[skill] ?? 0}`;
}

/** The agent that a newcomer already is: one of their name, or else one that was never named. */
function standIn(figures: Figure[], name: string): Figure | undefined {
  const free = figures.filter(({ side, kind }) => side === "agents" && !kind);
  return (
    free.find((each) => ` ${fold(name)} `.includes(` ${fold(each.name.trim())} `)) ??
    free.find((each) => /^Agent( \d+)?$/.test(each.name))
  );
}

/** Everyone on the roster has a figure of their name, and whoever leaves it loses theirs. */
export function rosterChanged(desk: Desk, { id }: DeskContext): Desk {
  let figures = figuresOf(desk).filter(
    (figure) => figure.side === "foes" || !figure.kind || agentOf(desk, figure),
  );
  for (const [at, { id: kind, character }] of desk.roster.entries()) {
    const name = character.name.trim() || "Unnamed agent";
    const known = figures.find((each) => each.kind === kind) ?? standIn(figures, name);
    figures = known
      ? figures.map((each) => (each === known ? { ...each, name, kind } : each))
      : [...figures, newFigure(`${id}-${at + 1}`, name, "agents", kind)];
  }
  return withFigures(desk, figures);
}
