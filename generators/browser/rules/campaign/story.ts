// What there is to play: a mission or mystery, its Clues, and prepared scenes.

/** Its entries may hold `[[id|label]]` links. */
export interface Line {
  label: string;
  entries: string[];
}

/** The mission or mystery in hand. */
export interface Plot {
  /** The fragment that brought it, by which it is known again. */
  link: string;
  name: string;
  lines: Line[];
  /** The slugs of the foes that it names. */
  foes: string[];
  /** The slug of the published adventure that it is, or empty. */
  adventure: string;
  exhibits: Exhibit[];
}

/** Something to show the players. Its name and notes are the GM's. */
export interface Exhibit {
  id: string;
  kind: "handout" | "map";
  name: string;
  notes: string;
  /** While it is in the players' view: the id of the command that put it there. */
  shown?: string;
}

export interface Clue {
  id: string;
  text: string;
  found: boolean;
  /** How it is found. */
  notes: string;
  /** The ids of the scene that holds it, and of those that it leads to. */
  scene: string | null;
  leads: string[];
}

export interface Placing {
  /** A slug, or the id of one of the campaign's own foes. */
  foe: string;
  count: number;
  /** An adventure's figures, `count` among them, each from a number of players up. */
  sizes?: Record<string, Record<string, number>>;
  /** The others of them at this table, once the scene is being started. */
  figures?: Record<string, number>;
  /** A zone's name, or empty. */
  zone: string;
}

export interface Scene {
  id: string;
  /** Its id in a published adventure, or empty. */
  key: string;
  name: string;
  /** To read aloud. */
  text: string;
  notes: string;
  lines: Line[];
  truths: string[];
  /** `joins` names the zones that a map openly joins it to. A join is on only one of its two. */
  zones: { name: string; cover: number; joins?: string[] }[];
  /** The name of the zone where the characters start, or empty. */
  start: string;
  foes: Placing[];
  /** What the GM's pool gains when it is first started. */
  gain: number;
  /** What its adventure suggests buying from that pool. */
  spends?: { name: string; cost: number; text: string }[];
  /** The ids of the scenes that can follow it with no Clue. */
  exits: string[];
  /** The ids of those of the plot's exhibits that belong here. */
  exhibits: string[];
  /** Whether it came with the plot, and so goes with it. */
  plotted: boolean;
  played: boolean;
}

export interface Story {
  plot: Plot | null;
  clues: Clue[];
  scenes: Scene[];
}

export const newClue = (id: string, text: string): Clue => ({
  id,
  text,
  found: false,
  notes: "",
  scene: null,
  leads: [],
});

export const newScene = (id: string): Scene => ({
  id,
  key: "",
  name: "",
  text: "",
  notes: "",
  lines: [],
  truths: [],
  zones: [],
  start: "",
  foes: [],
  gain: 0,
  exits: [],
  exhibits: [],
  plotted: false,
  played: false,
});

/** A rolled result goes by the name of its first entry. */
export const headline = (lines: Line[]): string => lines[0]?.entries[0]?.split(" — ")[0] ?? "";

export const plotOf = (link: string, lines: Line[], foes: string[] = []): Plot => ({
  link,
  name: headline(lines),
  lines,
  foes,
  adventure: "",
  exhibits: [],
});

export const hasPlot = ({ plot, clues }: Story): boolean => plot !== null || clues.length > 0;

/** The foes that a scene has for so many players. */
export function foesFor({ foes }: Scene, players: number): Placing[] {
  const sized = (figure: Record<string, number>) =>
    Object.entries(figure).reduce((last, [least, value]) => (+least <= players ? value : last), 0);
  return foes.flatMap(({ sizes = {}, ...placing }) => {
    const all = Object.entries(sizes).map(([name, figure]) => [name, sized(figure)]);
    // Below the smallest table that a figure is given for, the foe's own stands.
    const given = all.filter(([name, figure]) => figure || name === "count");
    const { count = placing.count, ...figures } = Object.fromEntries(given);
    return count > 0 ? { ...placing, count, figures } : [];
  });
}
