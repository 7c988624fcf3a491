export type BySize = Record<string, number>;
export type Part<T = object> = { id: string; name: string } & Partial<T>;

/** Of the published model, what the desk reads. A game may lack any key of a part. */
export interface Adventure {
  name: string;
  truth?: string;
  notes?: string;
  thwarting?: string;
  scenes: Part<AdventureScene>[];
  people?: Part<{ text: string; manner: string; want: string; knows: string[] }>[];
  handouts?: Part<{ notes: string }>[];
  maps?: Part<{ zones: AdventureZone[] }>[];
  endings?: Part<{ when: string; text: string }>[];
}

export type AdventureZone = Part<{
  cover: number;
  secret: boolean;
  joins: { to: string; secret?: boolean }[];
}>;

export interface AdventureScene {
  finale: boolean;
  time: string;
  place: string;
  read_aloud: string;
  problem: string;
  notes: string;
  people: string[];
  map: string | null;
  handouts: string[];
  clues: Part<AdventureClue>[];
  exits: { leads_to: string[]; text?: string }[];
  rolls: Part<AdventureRoll>[];
  shocks: { text: string }[];
  misses: string[];
  spends: Part<{ cost: number; text: string }>[];
  fight: {
    text?: string;
    shrugs?: number;
    foes: Foes[];
    advantages?: Part<{ text: string }>[];
  } | null;
  truths: string[];
  threat: number;
  zones: string[];
  start: string | null;
}

type Foes = { foe: string; count: BySize; zone?: string | null; arrives?: number | null };

export interface AdventureRoll {
  move: string;
  test: { attribute: string; skill: string };
  difficulty: number;
  text: string;
  success: string;
  mixed: string;
  miss: string;
  at_cost: string;
  failure: string;
}

interface AdventureClue {
  text: string;
  found: string;
  given: boolean;
  roll: string | null;
  handout: string | null;
  leads_to: string[];
}
