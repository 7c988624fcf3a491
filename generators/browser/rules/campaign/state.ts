// A campaign: what every game's GM keeps between evenings, round the game's own desk.
import type { Line, Story } from "./story";

export { type Clue, type Plot, plotOf, type Scene } from "./story";

/** The types that a game brings. */
export interface Parts {
  /** What the players may see of its desk. */
  public: object;
  gm: object;
  character: { name: string };
  /** A foe that the GM wrote. */
  foe: { name: string };
}

export interface Campaign<T extends Parts = Parts> extends Story {
  name: string;
  archived: boolean;
  /** Those of the library's packs that the GM has ticked or unticked for it. */
  packs?: { name: string; on: boolean }[];
  roster: { id: string; character: T["character"] }[];
  foes: { id: string; foe: T["foe"] }[];
  people: { id: string; name: string; lines: Line[] }[];
  /** The id of the prepared scene that is being played. */
  playing: string | null;
  notes: string;
  /** One for each date, which is written 2026-10-31. */
  evenings: { date: string; text: string }[];
  past: (Story & Ending)[];
  public: T["public"];
  gm: T["gm"];
}

export interface Ending {
  id: string;
  date: string;
  summary: string;
}

export const FIRST_NAME = "My campaign";

export const blankCampaign = <T extends Parts>(
  desk: Pick<T, "public" | "gm">,
  name = FIRST_NAME,
): Campaign<T> => ({
  name,
  archived: false,
  roster: [],
  foes: [],
  people: [],
  plot: null,
  clues: [],
  scenes: [],
  playing: null,
  notes: "",
  evenings: [],
  past: [],
  ...desk,
});

export const withPublic = <C extends Campaign>(campaign: C, change: Partial<C["public"]>): C => ({
  ...campaign,
  public: { ...campaign.public, ...change },
});

export const withGm = <C extends Campaign>(campaign: C, change: Partial<C["gm"]>): C => ({
  ...campaign,
  gm: { ...campaign.gm, ...change },
});

/** Files the plot under the past. The scenes that the GM prepared apart from it stay. */
export function closePlot<C extends Campaign>(campaign: C, ending: Ending): C {
  const { plot, clues, scenes } = campaign;
  const story = { plot, clues, scenes: scenes.filter(({ plotted }) => plotted) };
  return {
    ...campaign,
    plot: null,
    clues: [],
    scenes: scenes.filter(({ plotted }) => !plotted),
    playing: null,
    past: [...campaign.past, { ...story, ...ending }],
  };
}

export const nameOf = ({ name }: { name: string }, noun: string): string =>
  name.trim() || `Unnamed ${noun}`;
