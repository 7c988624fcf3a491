// Figures come, go and are put right by hand.

import { type Commands, refuse, withId } from "@common/rules/commands";
import { capitalised } from "@common/rules/words";
import type { AchtungCthulhu as Game, Ongoing } from "../../types";
import { waitingRoll } from "../roll/record";
import {
  arrive,
  changeFigure,
  figureOf,
  figuresOf,
  inZone,
  isOut,
  nameOf,
  newFigure,
  onFigure,
  withFigures,
} from "./figures";
import { foeOf, foePrice, isVehicle, statsOf, withHarm } from "./foes";
import { addThreat } from "./pools";
import type { Desk, Figure } from "./state";

export interface Arrival {
  /** A slug, or the id of a home-made foe. */
  kind: string;
  count: number;
  zone: string;
  hidden?: boolean;
  /** An adventure's `turns`, the round in which it `arrives`, and figures for its card. */
  figures?: Record<string, number>;
}

export type CardFigure = "stress" | "injuries" | "armour" | "courage";
export type Count = "stress" | "injuries" | "fatigue" | "cover" | "morale" | "dying" | "turns";

/** A foe that has no statistics here still takes its place. */
export function placeFoes(game: Game, desk: Desk, id: string, arrival: Arrival): Desk {
  const { kind, count, zone, hidden } = arrival;
  const { turns = isVehicle(kind) ? 0 : 1, arrives: due = 0, ...card } = arrival.figures ?? {};
  const name = foeOf(game, desk, kind)?.name.trim() || "Foe";
  const model = { ...newFigure(id, name, "foes", kind), turns, card, due };
  return arrive(desk, inZone(desk, { ...model, hidden: hidden || due > 0 }, zone), count);
}

/** Nobody leaves with a roll waiting, or what it owes would never be paid. */
export function removeFigures(desk: Desk, goes: (figure: Figure) => boolean): Desk {
  const figures = figuresOf(desk);
  const rolling = figures.find((each) => goes(each) && waitingRoll(desk.gm.rolls, each.id));
  if (rolling) refuse(`${nameOf(rolling)} has a roll waiting. Apply it or drop it first.`);
  const staying = figures.filter((figure) => !goes(figure));
  return withFigures(desk, staying);
}

export const MUSTER_COMMANDS = {
  "add-foes": (desk, args: Arrival & { bought?: boolean }, { game, id }) => {
    const foe = foeOf(game, desk, args.kind) ?? refuse("That foe has been deleted.");
    const price = args.bought ? foePrice(game, foe, args.count) : 0;
    return {
      state: placeFoes(game, addThreat(desk, -price), id, args),
      label: `${args.bought ? "Reinforce with" : "Place"} ${args.count} × ${foe.name}`,
    };
  },
  reinforce: (desk, args: { figure: string }, { game }) => {
    const figure = figureOf(desk, args.figure);
    if (!figure?.due) return;
    const paid = addThreat(desk, -foePrice(game, foeOf(game, desk, figure.kind)));
    const state = changeFigure(paid, figure.id, { hidden: false, due: 0 });
    return { state, label: `Reinforce with ${nameOf(figure)}` };
  },
  "add-agent": (desk, _: object, { id }) => ({
    state: arrive(desk, newFigure(id, "Agent", "agents"), 1),
    label: "Add an agent",
  }),
  "remove-figure": (desk, { figure }: { figure: string }) => {
    const gone = figureOf(desk, figure);
    const state = removeFigures(desk, ({ id }) => id === figure);
    return gone && { state, label: `Remove ${nameOf(gone)}` };
  },
  "remove-defeated": (desk) => {
    const goes = (figure: Figure) => figure.side === "foes" && isOut(figure);
    if (!figuresOf(desk).some(goes)) return;
    return { state: removeFigures(desk, goes), label: "Remove the defeated" };
  },
  "rename-figure": onFigure((_, { name }: { name: string }) => ["renamed", { name }]),
  "hide-figure": onFigure((figure, { hidden }: { hidden: boolean }) => {
    const [shown, gone] = figure.side === "foes" ? ["revealed", "hidden"] : ["joins", "sits out"];
    return figure.hidden === hidden ? undefined : [hidden ? gone : shown, { hidden, due: 0 }];
  }),
  "move-figure": onFigure((figure, { zone }: { zone: string }, desk) => {
    const name = withId(desk.public.zones, zone)?.text;
    return name === undefined ? undefined : [`moves to ${name}`, inZone(desk, figure, zone)];
  }),
  "set-condition": onFigure((figure, { condition }: { condition: Figure["condition"] }) =>
    figure.condition === condition
      ? undefined
      : [condition, { condition, dying: Number(condition === "dying") }],
  ),
  /** A step, so that two tabs' corrections add up. */
  "adjust-figure": onFigure((figure, { count, by }: { count: Count; by: number }, desk, game) => {
    const dying = count === "dying";
    if (dying && figure.condition !== "dying") return;
    const least = Number(dying || (count === "turns" && !isVehicle(figure.kind)));
    const change = { [count]: Math.max(figure[count] + by, least) };
    const foe = statsOf(game, desk, figure);
    return [
      `${dying ? "dying turn" : capitalised(count)} ${change[count]}`,
      foe ? withHarm(game, foe, figure, change) : change,
    ];
  }),
  "set-card": onFigure((figure, { key, value }: { key: CardFigure; value: number }, desk, game) => {
    const [foe, card] = [statsOf(game, desk, figure), { ...figure.card, [key]: value }];
    const words = `${capitalised(key)} ${value} on its card`;
    return foe && [words, withHarm(game, foe, figure, { card })];
  }),
  "set-effects": onFigure((figure, { changes }: { changes: Partial<Ongoing> }) => [
    "effects changed",
    { ongoing: { ...figure.ongoing, ...changes } },
  ]),
} satisfies Commands<Game, Desk>;
