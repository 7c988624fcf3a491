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
  /** What can be shown to the players. */
  exhibits: { id: string; kind: "handout" | "map"; name: string }[];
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
  /** In place of `count`: how many there are from each number of players up. */
  sizes?: Record<string, number>;
  /** A zone's name, or empty. */
  zone: string;
}

export interface Scene {
  id: string;
  name: string;
  /** To read aloud. */
  text: string;
  notes: string;
  lines: Line[];
  truths: string[];
  zones: { name: string; cover: number }[];
  /** The name of the zone where the characters start, or empty. */
  start: string;
  foes: Placing[];
  /** What the GM's pool gains when it is first started. */
  gain: number;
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
  exhibits: [],
});

export const hasPlot = ({ plot, clues }: Story): boolean => plot !== null || clues.length > 0;

/** The foes that a scene has for so many players. */
export const foesFor = ({ foes }: Scene, players: number): Placing[] =>
  foes.flatMap(({ sizes, ...placing }) => {
    const reached = Object.entries(sizes ?? {}).filter(([least]) => Number(least) <= players);
    const count = sizes ? (reached.at(-1)?.[1] ?? 0) : placing.count;
    return count > 0 ? { ...placing, count } : [];
  });
