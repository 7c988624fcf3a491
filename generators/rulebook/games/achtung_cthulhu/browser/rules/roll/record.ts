// A roll as it is saved: who rolled, what they chose, and how the dice fell.
import * as v from "valibot";
import type { SpellStats, WeaponStats } from "../../types";
import type { Actor, Target } from "./actors";

export const MOST_DICE = 30;

const whole = v.pipe(v.number(), v.integer());
const natural = v.pipe(whole, v.minValue(0), v.maxValue(999));
const count = v.optional(natural, 0);
const flag = v.optional(v.boolean(), false);
const word = v.optional(v.string(), "");
const orNull = <S extends v.GenericSchema>(schema: S) => v.nullish(schema, null);
const list = <S extends v.GenericSchema>(schema: S) => v.optional(v.array(schema), () => []);
/** A copy of something that was checked where it came from. */
const copyOf = <T>(entries: v.ObjectEntries) => v.custom<T>((it) => v.is(v.object(entries), it));

export const stressType = v.picklist(["physical", "mental"]);
const effects = v.array(v.object({ effect: v.string(), rating: whole }));
const target = v.optional(copyOf<Target>({}), () => ({}));

const subject = v.variant("kind", [
  v.object({
    kind: v.literal("test"),
    /** Empty, it is named by its attribute and skill. */
    name: v.string(),
    test: orNull(v.object({ attribute: v.string(), skill: v.string() })),
    difficulty: natural,
    purpose: orNull(v.picklist(["opposed", "defence", "catch-breath", "shake-off", "break-free"])),
    /** Whether its attribute and skill are still to be picked. */
    open: flag,
    /** The id of the roll on another device that it opposes. */
    answers: word,
  }),
  v.object({
    kind: v.literal("attack"),
    weapon: copyOf<WeaponStats>({ name: v.string(), stress: natural, effects, salvo: effects }),
    /** Whether the roller offers other weapons. So too for a spell. */
    open: v.boolean(),
  }),
  v.object({
    kind: v.literal("spell"),
    spell: copyOf<SpellStats>({ name: v.string(), cost: natural, effects, cost_effects: effects }),
    open: v.boolean(),
  }),
  v.object({
    kind: v.literal("stress"),
    name: v.string(),
    dice: natural,
    effects,
    type: stressType,
    /** Whether it falls on the one who rolls. */
    hazard: v.boolean(),
  }),
  v.object({ kind: v.literal("counterspell") }),
]);

const helper = v.object({ attribute: count, skill: count, focus: flag, range: natural });

/** A helper's roll on another device. */
export const lentDie = v.object({
  ...helper.entries,
  id: v.string(),
  name: v.string(),
  faces: v.pipe(v.array(v.pipe(natural, v.minValue(1))), v.maxLength(MOST_DICE)),
});

/** One side of a test. */
const plan = v.object({
  /** These two replace the character's ratings. */
  attribute: orNull(natural),
  skill: orNull(natural),
  focus: flag,
  /** These two are offsets, so that they follow a change of weapon, range or spell. */
  harder: v.optional(whole, 0),
  widened: v.optional(whole, 0),
  bought: count,
  free: count,
  rerolls: count,
  bonus: count,
  talents: list(v.string()),
  helpers: list(helper),
  lent: list(lentDie),
  critical: flag,
});

/** Everything that the user chooses, before the dice fall and after. */
export const orderSchema = v.object({
  subject,
  plan: v.optional(plan, {}),
  theirs: v.optional(plan, {}),
  /** The other side rolls here, or rolls elsewhere and says what it scored, or does not resist. */
  opposition: v.optional(v.picklist(["rolled", "told", "none"]), "told"),
  told: orNull(natural),
  /** Whether that came from their own device, so that the desk banks what they win. */
  answered: flag,
  /** The id of the victim, where the tool knows them. */
  against: word,
  target,
  /** Changes to the roller's own resistance. */
  self: target,
  /** Empty for the weapon's own range. */
  distance: word,
  salvo: word,
  prone: flag,
  engaged: flag,
  aimed: flag,
  caster: word,
  power: orNull(natural),
  pushed: count,
  countered: count,
  recoil: orNull(stressType),
  /** What a passed Catch Breath ends, in place of removing stress. */
  ending: orNull(v.picklist(["persistent", "snare", "stun"])),
  atCost: flag,
  boughtOff: count,
  boughtStress: count,
  boughtMorale: count,
  prolonged: flag,
  /** Positions among a spell's own spends. */
  spends: list(natural),
  /** Momentum spent to remove more stress or Fatigue. */
  eased: count,
  /** For an agent at a live table: the Momentum in the pool as the dice fell. */
  pool: orNull(natural),
  /** Whether Threat is added in place of taking from that pool. */
  byThreat: flag,
  /** Whether the GM keeps it from the table. */
  secret: flag,
});

const thrown = v.object({
  /** Empty if a difficulty 0 test was passed without a roll. */
  faces: v.array(natural),
  /** Dice that are never re-rolled: helpers' d20s, or the Morale rolled against a hit. */
  others: v.array(natural),
  /** Spent on these dice, before the roll or after. */
  fortune: natural,
  /** How many have been re-rolled free. */
  free: natural,
  /** How often any of them have been thrown again. */
  rerolls: natural,
});
const pool = v.optional(thrown);

const roll = v.object({
  id: v.string(),
  /** Who or what it belongs to. Each has at most one roll waiting. */
  by: v.string(),
  /** Counted from 1. */
  turn: v.optional(whole, 1),
  status: v.picklist(["waiting", "applied", "dropped"]),
  /** As they were when the dice fell. */
  actor: orNull(copyOf<Actor>({ name: v.string() })),
  order: orderSchema,
  dice: v.object({ active: pool, reactive: pool, stress: pool, cost: pool }),
});

/** Those that wait, and the last one closed. */
export const rollsSchema = list(roll);

export type Subject = v.InferOutput<typeof subject>;
export type Helper = v.InferOutput<typeof helper>;
export type Plan = v.InferOutput<typeof plan>;
export type Order = v.InferOutput<typeof orderSchema>;
export type Thrown = v.InferOutput<typeof thrown>;
export type Roll = v.InferOutput<typeof roll>;
export type PoolName = keyof Roll["dice"];
/** A roll, or one that is still being set up. */
export type Draft = Pick<Roll, "actor" | "order" | "dice">;

export const newOrder = (given: v.InferInput<typeof orderSchema>): Order =>
  v.parse(orderSchema, given);

export const waitingRoll = (rolls: readonly Roll[], by: string): Roll | undefined =>
  rolls.find((each) => each.by === by && each.status === "waiting");

export const closedRoll = (rolls: readonly Roll[]): Roll | undefined =>
  rolls.find((each) => each.status !== "waiting");
