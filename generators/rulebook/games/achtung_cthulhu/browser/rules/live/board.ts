// The game's part of the players' view. It lists what is public, and copies nothing whole.
import { withId } from "@common/rules/commands";
import * as v from "valibot";
import type { AchtungCthulhu } from "../../types";
import { nameOf } from "../desk/figures";
import { CONDITIONS, type Desk, side } from "../desk/state";
import { hasActed, nextSide } from "../desk/turns";
import { lasting } from "../ongoing";
import { call } from "./letters";
import { callOf } from "./opposed";

const [text, count] = [v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))];
const listOf = <E extends v.ObjectEntries>(entries: E) => v.array(v.object(entries));

export const boardSchema = v.object({
  momentum: count,
  threat: count,
  scene: count,
  round: count,
  next: v.picklist(["agents", "foes", "either", "nobody"]),
  truths: v.array(text),
  zones: listOf({ id: text, text, cover: count, joins: v.optional(v.array(text)) }),
  figures: listOf({
    id: text,
    /** An agent's id in the roster. */
    place: text,
    name: text,
    side,
    zone: text,
    condition: v.picklist(CONDITIONS),
    effects: v.array(text),
    acted: v.boolean(),
  }),
  /** The rolls that wait for an agent's: a foe's, or another agent's. */
  calls: v.array(call),
});

export type Board = v.InferOutput<typeof boardSchema>;

export function viewOf({ public: desk, gm }: Desk, game: AchtungCthulhu): Board {
  const foeCalls = gm.rolls.flatMap((roll) => {
    const asked = !roll.order.secret && callOf(game, roll);
    if (!asked) return [];
    return withId(desk.figures, roll.by)
      ? { ...asked, by: roll.by }
      : { ...asked, by: "", name: "an unseen attack" };
  });
  const agentCalls = gm.calls.filter(
    ({ against }) => withId(desk.figures, against)?.side === "agents",
  );
  return {
    momentum: desk.momentum,
    threat: desk.threat,
    scene: desk.scene,
    round: desk.round,
    next: nextSide(desk),
    truths: desk.truths.map(({ text }) => text).filter((text) => text.trim()),
    zones: desk.zones.map(({ id, text, cover, joins = [] }) => ({
      id,
      text,
      cover: Math.max(cover, 0),
      joins,
    })),
    figures: desk.figures.map((figure) => ({
      id: figure.id,
      place: (figure.side === "agents" && withId(gm.dossiers, figure.id)?.kind) || "",
      name: nameOf(figure),
      side: figure.side,
      zone: figure.zone,
      condition: figure.condition,
      effects: lasting(figure.ongoing),
      acted: figure.turns > 0 && hasActed(desk, figure),
    })),
    calls: [...foeCalls, ...agentCalls],
  };
}
