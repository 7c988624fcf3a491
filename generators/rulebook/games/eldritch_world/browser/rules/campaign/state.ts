// The Keeper's part of a campaign, as it is saved.
import type { Campaign } from "@common/rules/campaign/state";
import * as v from "valibot";
import type { Investigator, Rules } from "../../types";
import { track } from "../live/letters";
import { atDesk, QUIET } from "../live/state";

export const MOST_OF_A_KIND = 99;
const IN_RANGE = `should be from 1 to ${MOST_OF_A_KIND}.`;
const WHOLE = "should be a whole number.";
const [text, whole] = [v.string(), v.pipe(v.number(WHOLE), v.integer(WHOLE))];

/** An enemy's figures before any defeat. */
export type Kind = v.InferOutput<typeof kind>;
const kind = v.strictObject({
  name: text,
  type: v.picklist(["mythos", "human", "god"]),
  threat: whole,
  terror: whole,
});

/** Some enemies of one kind. */
export type Member = v.InferOutput<typeof member>;
export const member = v.strictObject({
  ...kind.entries,
  id: text,
  /** A slug, or null for an enemy of the Keeper's own. */
  monster: v.nullish(text, null),
  count: v.pipe(whole, v.minValue(1, IN_RANGE), v.maxValue(MOST_OF_A_KIND, IN_RANGE)),
});

/** What a scene or the Actors' knowledge does to the group's figures, once it is paid for. */
export type Shift = v.InferOutput<typeof shift>;
const shift = v.strictObject({
  threat: whole,
  terror: whole,
  /** Unless it is 0, the wounds that beat the group, in place of its Threat. */
  endures: whole,
  /** The damage that it ignores from each hit. */
  shrugs: whole,
});
export const UNSHIFTED: Shift = { threat: 0, terror: 0, endures: 0, shrugs: 0 };

export const counts = {
  /** With the Keeper. */
  players: whole,
  /** Whether this Chapter's pool has been opened. */
  open: v.boolean(),
  dread: whole,
  chapter: whole,
  act: whole,
  scene: whole,
};

export const SCHEMAS = {
  foe: kind,
  public: v.strictObject({
    ...counts,
    /** One that has been Escalated. It stays until the Keeper has told it, so it is paid for once. */
    loss: v.nullable(v.strictObject({ who: text, track, base: whole, spent: whole })),
  }),
  gm: v.strictObject({
    /** Enemies that are being priced, and have not yet arrived. */
    waiting: v.array(member),
    fighting: v.array(member),
    wounds: whole,
    shift,
    /** Monsters beaten in this Chapter. */
    beaten: v.array(v.strictObject({ member, defeats: whole })),
    /** The ids of the Clues whose Dread the pool has had in this Chapter. */
    paid: v.array(text),
    table: v.optional(atDesk, QUIET),
  }),
};

export type KeeperParts = { character: Investigator } & {
  [Part in keyof typeof SCHEMAS]: v.InferOutput<(typeof SCHEMAS)[Part]>;
};
export type Desk = Campaign<KeeperParts>;

export const blankDesk = ({ play }: Rules): Pick<KeeperParts, "public" | "gm"> => ({
  public: {
    players: Math.floor((play.min_players + play.max_players) / 2),
    open: false,
    dread: 0,
    chapter: 1,
    act: 1,
    scene: 1,
    loss: null,
  },
  gm: {
    waiting: [],
    fighting: [],
    wounds: 0,
    shift: UNSHIFTED,
    beaten: [],
    paid: [],
    table: QUIET,
  },
});
