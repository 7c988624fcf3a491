import type { ComponentChildren, ComponentType } from "preact";
import type { Listing } from "../../rules/adventure/typeset";
import type { CampaignCommand } from "../../rules/campaign/commands";
import type { Campaign, Parts } from "../../rules/campaign/state";
import type { Send } from "../../rules/commands";
import type { Generator, GeneratorGame } from "../../rules/generators";
import type { LogEntry } from "../../rules/play";
import type { DeskFormat } from "../../store/campaign/kind";
import type { CharacterFormat, GameData } from "../../store/character/schema";
import type { UndoScope } from "../Undo";

/** What the desk needs of every game's published data. */
export interface DeskGame extends GameData, GeneratorGame {
  addresses: Record<string, string>;
  generators: Record<string, Generator & { opens: string; source: string }>;
  adventures: Record<string, Listing>;
}

/** What a game brings to its GM's page. `K` is its own commands. */
export interface CampaignKit<G = DeskGame, T extends Parts = Parts, K = never>
  extends DeskFormat<G, T> {
  /** What the game calls each, in the middle of a sentence. */
  words: { plot: string; character: string; foe: string };
  /** Whether its scenes have truths and zones. */
  ground: boolean;
  /** One line for the roster, of the figures that the desk uses. */
  figures: (game: G, character: T["character"]) => string;
  bestiary: (game: G) => { slug: string; name: string }[];
  /** Writes a home-made foe, or changes one. */
  FoeForm: ComponentType<{ game: G; foe?: T["foe"]; onDone: (foe: T["foe"]) => void }>;
  /** The game's part of the players' view. List what is public: never copy and then remove. */
  viewOf: (campaign: Campaign<T>, game: G) => unknown;
  Desk: ComponentType<DeskProps<G, T, K>>;
}

export interface DeskProps<G = DeskGame, T extends Parts = Parts, K = never> {
  /** With its secret items, which no list may offer. */
  game: G;
  campaign: Campaign<T>;
  log: LogEntry[];
  send: Send<K | CampaignCommand<T>>;
  /** The ids in the roster that have a seat at the live table. */
  seated: string[];
  /** Brings a panel into view. */
  turn: (panel: string) => void;
  frame: Frame<G>;
}

/** What the common parts of a desk need besides. */
export interface Frame<G> {
  /** The game without its secrets. */
  published: G;
  /** The same with the secret items of the GM's own packs, for choosing foes from. */
  offered: G;
  /** The names of the library's packs that are switched on, whether or not they apply here. */
  packs: string[];
  kit: CampaignKit;
  format: CharacterFormat;
  scope: UndoScope;
  /** The panels that have been turned to, latest first. */
  turned: string[];
  /** Whether its live table is open. */
  live: boolean;
  head: Record<"tool" | "news", ComponentChildren>;
  menu: ComponentChildren;
  notices: ComponentChildren;
  leave: () => void;
}
