// A roll as it is saved, from when its dice fall.
import * as v from "valibot";
import { atSeat } from "../live/state";
import { BANDS } from "../rolls";

const whole = v.pipe(v.number(), v.integer());
const [figure, name] = [v.nullable(whole), v.nullable(v.string())];
const [numbers, names] = [v.array(whole), v.array(v.string())];

/** What is settled before the dice. */
export type Setup = v.InferOutput<typeof setupSchema>;
const setupSchema = v.strictObject({
  /** Without a sheet: the Skill's value, the weapon's damage, and whether nothing is to spare. */
  value: whole,
  damage: whole,
  last: v.boolean(),
  /** With one: the Skill for a Move that takes any, and the id of the weapon. */
  skill: name,
  weapon: name,
  patient: v.picklist(["self", "ally"]),
  circumstance: whole,
  /** Dread spent on a penalty. */
  penalty: whole,
  /** The Moves whose circumstance holds. */
  invoked: names,
});

/** The Investigator as they were when the dice fell. Skills are as written, before infection. */
export type Actor = v.InferOutput<typeof actor>;
const actor = v.strictObject({
  skills: v.record(v.string(), whole),
  infected: v.boolean(),
  moves: names,
  weapons: v.array(
    v.object({ id: v.string(), name: v.string(), damage: figure, ammo: whole, capacity: whole }),
  ),
  supplies: whole,
});

/** What was chosen on seeing one band. It lapses if a correction gives another. */
export type Choices = v.InferOutput<typeof choices>;
const choices = v.strictObject({
  picks: numbers,
  /** The id of the Keeper's or monster's Move that replaces a 6-. */
  instead: name,
  /** The Dread spent on each loss. */
  escalated: v.record(v.string(), whole),
  /** The Move that is used to ignore the damage. */
  ignoring: name,
  /** Whether the Keeper has answered it, at a live table. */
  ruled: v.optional(v.boolean()),
});

/** What a roll means for the Keeper. */
export type ForKeeper = v.InferOutput<typeof forKeeper>;
const forKeeper = v.strictObject({
  move: v.string(),
  /** Both are null for a Move with no roll, and for a roll that was dropped. */
  total: figure,
  band: v.nullable(v.picklist(BANDS)),
  instead: name,
  picks: names,
  /** To the enemy. null if it was no attack. */
  damage: figure,
  /** Dread that the Keeper gains or loses by it, and Dread that they have spent on it. */
  dread: whole,
  penalty: whole,
  escalated: whole,
});

/** What a roll comes to. `own` and `ally` are phrases, and `next` the Moves that must follow. */
export type Report = v.InferOutput<typeof report>;
const report = v.strictObject({
  working: v.string(),
  own: names,
  ally: names,
  keeper: forKeeper,
  next: names,
});

export type RollRecord = v.InferOutput<typeof roll>;
const roll = v.strictObject({
  id: v.string(),
  /** Counted from 1, so that equal dice are still news. */
  turn: whole,
  status: v.picklist(["waiting", "applied", "dropped"]),
  /** A slug, or nothing for a plain roll. */
  move: v.string(),
  actor: v.nullable(actor),
  setup: setupSchema,
  /** The figures that the Keeper has given. Only a character's file names a monster. */
  foe: v.strictObject({ monster: name, threat: figure, terror: figure }),
  /** None for a Move with no roll. */
  faces: numbers,
  /** Real dice can be misread, and so corrected. */
  real: v.boolean(),
  live: v.optional(v.boolean()),
  /** `by` is the slug of a Move of their own, or else words that name an ally's. */
  rerolled: v.nullable(v.strictObject({ by: v.string(), from: numbers })),
  choices,
  /** Moves that an earlier result called for, and that are still to be made. */
  owed: names,
  /** What has already been taken for it. */
  paid: v.strictObject({ ammo: whole, supplies: whole, uses: names }),
  /** Fixed when it is applied or dropped. */
  report: v.nullable(report),
});

export type Play = v.InferOutput<typeof playSchema>;
export const playSchema = v.strictObject({
  /** Oldest first: every one that is waiting, and the last few others. */
  rolls: v.optional(v.array(roll), []),
  /** The numbers of the weapons that have been lost, which no other weapon takes. */
  lost: v.optional(numbers, []),
  table: v.optional(atSeat, {}),
});

export const UNCHOSEN: Choices = { picks: [], instead: null, escalated: {}, ignoring: null };

/** A Move has one at most. */
export const waitingRoll = ({ rolls }: Play, move: string): RollRecord | undefined =>
  rolls.find((each) => each.status === "waiting" && each.move === move);
