// All that a sheet and the desk may say to each other. Anything else is refused.
import { type Command, refuse } from "@common/rules/commands";
import * as v from "valibot";
import { SPANS } from "../moves";
import { BANDS } from "../rolls";
import { lent } from "./lent";

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const textUpTo = (length: number) => v.pipe(v.string(), v.maxLength(length));

export const MOST_WORDS = 600;
const [id, words, flag] = [textUpTo(200), textUpTo(MOST_WORDS), v.boolean()];
const [amount, figure] = [between(0, 9999), v.nullable(between(0, 9999))];
export const track = v.picklist(["health", "sanity"]);
const loss = v.picklist(["take", "lose_sanity", "hurt"]);

/** A roll that is not yet applied, as the Keeper needs to know it. */
export type OpenRoll = v.InferOutput<typeof openRoll>;
export const openRoll = v.object({
  id,
  move: id,
  working: words,
  band: v.picklist(BANDS),
  instead: v.nullable(id),
  ruled: flag,
  /** The enemy's figures that its result needs. null for one that nobody has given. */
  asks: v.object({ threat: v.optional(figure), terror: v.optional(figure) }),
  /** Each with the Dread that is in it, and the most that could be. */
  losses: v.pipe(v.array(v.object({ loss, amount, spent: amount, limit: amount })), v.maxLength(3)),
});

/** What one Investigator's Move does for another. */
export type Aid = v.InferOutput<typeof aid>;
export const aid = v.object({
  why: words,
  heal: amount,
  heal_later: amount,
  restore_sanity: amount,
  hurt: amount,
  infect: flag,
  cure: flag,
  helps: between(0, 99),
  lets_reroll: v.nullish(id, null),
  saves: v.nullish(track, null),
});

/** A loss that the Keeper deals, with the Dread that is spent on it. */
export type Harm = v.InferOutput<typeof harm>;
export const harm = v.object({ track, base: amount, spent: amount });

export type Ruling = v.InferOutput<typeof ruling>;
const ruling = v.partial(
  v.object({
    instead: v.nullable(id),
    escalated: v.record(loss, amount),
    figures: v.partial(v.object({ threat: amount, terror: amount })),
    /** With a monster's Move, in case the sheet lacks it. */
    lent,
  }),
);

const letter = <T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  v.object({ type: v.literal(type), ...entries });

const toDesk = v.variant("type", [
  /** `fell` for new or corrected dice. `penalty` is how much of the Keeper's they used up. */
  letter("rolled", { roll: openRoll, fell: flag, penalty: amount }),
  letter("applied", {
    roll: id,
    name: words,
    words,
    /** The one that the sheet could see. */
    enemy: v.nullable(id),
    damage: amount,
    dread: between(-99, 99),
    escalated: amount,
    take: amount,
    lose_sanity: amount,
  }),
  letter("aid", { to: id, aid }),
]);

const toSeat = v.variant("type", [
  letter("penalised", { dread: between(1, 99) }),
  letter("ruled", { roll: id, ruling }),
  letter("harmed", { harm }),
  letter("aided", { aid }),
  letter("time-passed", { span: v.picklist(SPANS) }),
]);

export type ToDesk = v.InferOutput<typeof toDesk>;
export type ToSeat = v.InferOutput<typeof toSeat>;
/** A letter as its handler gets it. */
export type Heard<T> = Extract<ToDesk | ToSeat, { type: T }> & { from: string };

const only = (schema: v.GenericSchema<unknown, Command>, cause: string) => (command: unknown) => {
  const { success, output } = v.safeParse(schema, command);
  return success ? output : refuse(cause);
};

export const hearSeat = only(toDesk, "A seat cannot ask that of the desk.");
export const hearDesk = only(toSeat, "The desk cannot ask that of a sheet.");
