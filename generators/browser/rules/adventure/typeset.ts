// What Python has laid out for an adventure. A pack's is unchecked until it is drawn.
import type { Exhibit } from "../campaign/story";
import type { Adventure } from "./model";

export type Reader = "gm" | "players";
type Section = { opening?: unknown; sections?: unknown };

/** From `render/desk_notes.py`. */
export interface Notes {
  /** Of the secret items that it names. Only the site's own file is trusted with these. */
  addresses?: Record<string, string>;
  plot?: Section;
  scenes?: Record<string, Section | undefined>;
}

/** From `render/props.py`. */
export interface Props {
  handouts?: Record<string, unknown>;
  maps?: Record<string, Partial<Record<Reader, unknown>> | undefined>;
}

export interface Listing {
  id: string;
  name: string;
  source: string;
  /** Where the site publishes it. One from a library is here `whole` instead. */
  file?: string;
  whole?: Adventure & { typeset: Notes & Props };
}

/** Nothing for an adventure of the site's own. */
export const typesetOf = (game: { adventures: Record<string, Listing> }, slug = "") =>
  game.adventures[slug]?.whole?.typeset;

export const piecesOf = (props: Props, { id, kind }: Pick<Exhibit, "id" | "kind">, by: Reader) =>
  kind === "map" ? props.maps?.[id]?.[by] : props.handouts?.[id];
