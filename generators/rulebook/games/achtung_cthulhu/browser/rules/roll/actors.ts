// Those who roll, and those who are hit.
import type { Agent, TalentStats } from "../../types";
import type { Lasting } from "../ongoing";
import type { Protection } from "../stress";

type Rated = Pick<Agent, "attributes" | "skills" | "focuses">;

/** Whoever takes stress. Without `skills`, their Resilience is unknown. */
export interface Target extends Partial<Rated>, Omit<Protection, "morale_faces" | "persistent"> {
  morale_dice?: number;
  /** The stress already marked. */
  track?: number;
  /** The size of the track, after Fatigue. */
  maximum?: number | null;
}

/** Who rolls. Without one, a roller asks for the numbers. */
export interface Actor extends Omit<Target, keyof Rated>, Rated {
  name: string;
  /** The GM's: no Fortune or Ammo, and everything is paid in Threat. */
  npc?: boolean;
  /** Whether an NPC pays Threat in place of Ammo, as the house foes do. */
  paysForAmmo?: boolean;
  /** The pool that an NPC pays from, where it is known. */
  threat?: number;
  /** Untreated ones, which widen the complication range. */
  injuries?: number;
  /** Those with a use left. Any whose `test` fits the roll is offered. */
  talents?: readonly TalentStats[];
  /** What may be spent now, within the limit for the round or scene. */
  fortune?: number;
  ammo?: number;
  caster?: string | null;
  power?: number;
  /** The effects that Catch Breath could end. */
  lasting?: Lasting[];
}
