// Agents and foes. Each is read whole, and saved as its public half and the GM's.
import { withGm, withPublic } from "@common/rules/campaign/state";
import { changed, type Outcome, withId } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";
import { UNHINDERED } from "../ongoing";
import {
  type Desk,
  type DeskContext,
  dossier,
  type Figure,
  type Presence,
  presence,
} from "./state";

export const newFigure = (id: string, name: string, side: Figure["side"], kind = ""): Figure => ({
  id,
  name,
  side,
  kind,
  zone: "",
  ongoing: UNHINDERED,
  condition: "active",
  dying: 0,
  countered: false,
  turns: 1,
  stress: 0,
  fatigue: 0,
  injuries: 0,
  cover: 0,
  morale: 0,
  card: {},
  due: 0,
  hidden: false,
});

export function figuresOf(desk: Pick<Desk, "public" | "gm">, side?: Figure["side"]): Figure[] {
  const all = [...desk.public.figures, ...desk.gm.hidden];
  return desk.gm.dossiers.flatMap((known) => {
    const seen = withId(all, known.id);
    if (!seen || (side && seen.side !== side)) return [];
    return { ...seen, ...known, hidden: desk.gm.hidden.includes(seen) };
  });
}

export const figureOf = (desk: Desk, id: string): Figure | undefined => withId(figuresOf(desk), id);

const only = ({ entries }: { entries: object }, figure: Figure) =>
  Object.fromEntries(Object.entries(figure).filter(([key]) => key in entries));

/** Each half takes only the keys that its schema lists. */
export function withFigures(desk: Desk, figures: Figure[]): Desk {
  const half = (hidden: boolean) =>
    figures.flatMap((each) => (each.hidden === hidden ? (only(presence, each) as Presence) : []));
  const dossiers = figures.map((each) => only(dossier, each)) as Desk["gm"]["dossiers"];
  return withGm(withPublic(desk, { figures: half(false) }), { dossiers, hidden: half(true) });
}

export const changeFigure = (desk: Desk, id: string, changes: Partial<Figure>): Desk =>
  withFigures(desk, changed(figuresOf(desk), id, changes));

export const nameOf = ({ name }: Presence): string => name.trim() || "Unnamed";

type Change = [words: string, changes: Partial<Figure>];

/** A command that changes one figure, and is named after it. It does nothing once that has gone. */
export const onFigure =
  <A>(run: (figure: Figure, args: A, desk: Desk, game: Game) => Change | undefined) =>
  (desk: Desk, args: A & { figure: string }, { game }: DeskContext): Outcome<Desk> => {
    const figure = figureOf(desk, args.figure);
    const [words, changes] = (figure && run(figure, args, desk, game)) ?? [];
    if (!figure || !changes) return undefined;
    return { state: changeFigure(desk, figure.id, changes), label: `${nameOf(figure)}: ${words}` };
  };

/** Out of the scene. Someone who is dying still has a turn, for the dying roll. */
export const isOut = ({ condition }: Pick<Presence, "condition">): boolean =>
  condition === "defeated" || condition === "dead";

/** Several of a kind are numbered, on from any that are already there. */
export function arrive(desk: Desk, model: Figure, count: number): Desk {
  const { id, name } = model;
  const figures = figuresOf(desk);
  const numbers = figures.map((each) =>
    each.name === name
      ? 1
      : (each.name.startsWith(`${name} `) && Number(each.name.slice(name.length))) || 0,
  );
  const last = Math.max(0, ...numbers);
  const fresh = Array.from({ length: count }, (_, at) => ({
    ...model,
    id: `${id}-${at + 1}`,
    name: last + count > 1 ? `${name} ${last + at + 1}` : name,
  }));
  return withFigures(desk, [...figures, ...fresh]);
}

/** Whoever enters a zone has its Cover. */
export function inZone(desk: Desk, figure: Figure, id: string): Figure {
  const zone = withId(desk.public.zones, id);
  return { ...figure, zone: zone?.id ?? "", cover: zone?.cover ?? 0 };
}
