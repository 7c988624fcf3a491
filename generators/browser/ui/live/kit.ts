import type { ComponentType } from "preact";
import type { GenericSchema } from "valibot";
import type { View } from "../../live/view";
import type { Command } from "../../rules/commands";
import type { GameData } from "../../store/character/schema";

/** How a game shows its part of the players' view, `B`, which its desk's `viewOf` makes. */
export interface TableKit<G = GameData, B = unknown> {
  schema: GenericSchema<unknown, B>;
  /** The two or three figures that stay in sight on a seated sheet, pools first. */
  glance: (view: View<B>, place: string) => [name: string, figure: number | string][];
  Board: ComponentType<BoardProps<G, B>>;
}

export interface BoardProps<G, B> {
  game: G;
  view: View<B>;
  /** The viewer's id in the roster. A spectator has none. */
  place?: string;
}

/** What a seated sheet knows of its live table. */
export interface AtTable<B = unknown> {
  /** The latest that has arrived, which is kept while the device is cut off. */
  view: View<B>;
  /** This character's id in the roster. */
  place: string;
  /** Whether the desk can be reached now. */
  online: boolean;
  /** What this sheet has told the desk, and the desk has yet to answer. */
  pending: Command[];
}
