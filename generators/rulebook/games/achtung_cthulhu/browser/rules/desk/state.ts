// The GM's desk, in two parts: what the players may see, and what they may not.
import type { Campaign } from "@common/rules/campaign/state";
import type { Context } from "@common/rules/commands";
import * as v from "valibot";
import type { AchtungCthulhu, Agent } from "../../types";
import { call, hit } from "../live/letters";
import { rollsSchema, stressType } from "../roll/record";
import type { OwnFoe } from "./foes";

export const CONDITIONS = ["active", "defeated", "dying", "dead"] as const;

const WHOLE = "should be a whole number.";
const [text, flag, whole] = [v.string(), v.boolean(), v.pipe(v.number(WHOLE), v.integer(WHOLE))];
export const listOf = <E extends v.ObjectEntries>(entries: E) => v.array(v.strictObject(entries));
export const side = v.picklist(["agents", "foes"]);
export const harm = { stress: whole, fatigue: whole, injuries: whole, cover: whole, morale: whole };
export const counts = { open: flag, momentum: whole, threat: whole, scene: whole, round: whole };

export const ongoing = v.strictObject({
  stunned: flag,
  snare_difficulty: whole,
  snare_type: stressType,
  persistent_dice: whole,
  persistent_rounds: whole,
  persistent_type: stressType,
});

/** What everyone at the table knows of an agent or a foe. */
export const presence = v.strictObject({
  id: text,
  name: text,
  side,
  /** A zone's id, or empty. */
  zone: text,
  ongoing,
  condition: v.picklist(CONDITIONS),
  /** Which dying turn comes next, or 0. */
  dying: whole,
  /** It has used a Counterspell, and cannot cast on its next turn. */
  countered: flag,
  /** How many it has in a round. More than one is a house rule. */
  turns: whole,
});

/** What only the GM knows. An agent's stress and injuries are on the player's own sheet. */
export const dossier = v.strictObject({
  id: text,
  /** A foe's slug or the id of a home-made one; an agent's id in the roster; or empty. */
  kind: text,
  ...harm,
  /** Figures that replace those on this one foe's card. */
  card: v.record(text, whole),
  /** For an adventure's reinforcement that is yet to be paid for: the round in which it comes. */
  due: whole,
});

export const publicDesk = v.strictObject({
  ...counts,
  /** This round's that are over, with what each used up, so that it can be taken back. */
  turns: listOf({ figure: text, side, stunned: flag, dying: flag, countered: flag }),
  /** Who has used this round's Counterspell. */
  counterspells: v.array(text),
  truths: listOf({ id: text, text }),
  zones: listOf({ id: text, text, cover: whole, joins: v.optional(v.array(text)) }),
  figures: v.array(presence),
});

/** A hit that may fall on `left` more of the figures `among`. */
const stray = v.strictObject({ id: text, name: text, hit, among: v.array(text), left: whole });

export const gmDesk = v.strictObject({
  /** One for every figure, in the order of their arrival. */
  dossiers: v.array(dossier),
  /** Foes who are yet to be revealed, and agents who are sitting out. */
  hidden: v.array(presence),
  rolls: rollsSchema,
  /** The opposed tests that seated agents wait for a foe to answer. */
  calls: v.optional(v.array(call), () => []),
  strays: v.optional(v.array(stray), () => []),
});

export type PublicDesk = v.InferOutput<typeof publicDesk>;
export type Presence = v.InferOutput<typeof presence>;
export type Stray = v.InferOutput<typeof stray>;
export type Figure = Presence & v.InferOutput<typeof dossier> & { hidden: boolean };

export interface DeskParts {
  public: PublicDesk;
  gm: v.InferOutput<typeof gmDesk>;
  character: Agent;
  foe: OwnFoe;
}

export type Desk = Campaign<DeskParts>;
export type DeskContext = Context<AchtungCthulhu>;

export const FIRST_ROUND = { round: 1, turns: [], counterspells: [] };

export function blankDesk({ rules }: AchtungCthulhu): Pick<DeskParts, "public" | "gm"> {
  const pools = { open: false, momentum: rules.momentum.start, threat: 0 };
  return {
    public: { ...pools, scene: 1, ...FIRST_ROUND, truths: [], zones: [], figures: [] },
    gm: { dossiers: [], hidden: [], rolls: [], calls: [], strays: [] },
  };
}
