// What the Keeper keeps count of.
import type { Campaign } from "@common/rules/campaign/state";
import type { Investigator, Monster, Rules } from "../../types";
import type { TrackName } from "../sheet/play";

/** An enemy's figures before any defeat. */
export interface Kind {
  name: string;
  type: Monster["type"];
  threat: number;
  terror: number;
}

/** Some enemies of one kind. */
export interface Member extends Kind {
  id: string;
  /** A slug, or null for an enemy of the Keeper's own. */
  monster: string | null;
  count: number;
}

/** A loss that has been Escalated. It stays until the Keeper has told it, so it is paid for once. */
export interface Loss {
  who: string;
  track: TrackName;
  base: number;
  spent: number;
}

/** `endures`, unless it is 0, is the wounds that beat the group, in place of its Threat. */
export type Shift = Record<"threat" | "terror" | "endures", number>;
export const UNSHIFTED: Shift = { threat: 0, terror: 0, endures: 0 };

export interface KeeperParts {
  character: Investigator;
  foe: Kind;
  public: {
    /** With the Keeper. */
    players: number;
    /** Whether this Chapter's pool has been opened. */
    open: boolean;
    dread: number;
    chapter: number;
    act: number;
    scene: number;
    loss: Loss | null;
  };
  gm: {
    /** Enemies that are being priced, and have not yet arrived. */
    waiting: Member[];
    fighting: Member[];
    wounds: number;
    /** What a scene or the Actors' knowledge adds to the group's figures, once it is paid for. */
    shift: Shift;
    /** Monsters beaten in this Chapter. */
    beaten: { member: Member; defeats: number }[];
    /** The ids of the Clues whose Dread the pool has had in this Chapter. */
    paid: string[];
  };
}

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
  gm: { waiting: [], fighting: [], wounds: 0, shift: UNSHIFTED, beaten: [], paid: [] },
});
