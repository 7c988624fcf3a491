/** The part of JSON Schema that a character file's schema uses. Python writes the `x-` keywords. */
export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  maxItems?: number;
  /** The newest format. */
  "x-format"?: number;
  /** Every game's id. */
  "x-games"?: string[];
  /** Where YAML may have cut unquoted text short. */
  "x-cuts"?: Cut[];
  /** An item of this kind, by name or id. */
  "x-ref"?: string;
  /** Read as a slug. */
  "x-loose"?: boolean;
  /** Text on one line. */
  "x-line"?: boolean;
  /** A single entry may stand for the list. */
  "x-many"?: boolean;
  /** Other keys that mean a field. */
  "x-spellings"?: Record<string, string>;
  /** Text that may hold `[[links]]`, of which only the labels are kept. */
  "x-text"?: boolean;
  /** A list of texts stands for one, joined with commas. */
  "x-phrase"?: boolean;
  /** A word that may follow a number. */
  "x-unit"?: string;
  /** A pattern that parts one line into the list's entries. */
  "x-split"?: string;
  /** A pattern for text that stands for a mapping. Its groups are named for the keys. */
  "x-shorthand"?: string;
  /** The two keys that one word with a number, such as `piercing: 1`, stands for. */
  "x-pair"?: [string, string];
  /** For a key that is given, the defaults that it changes. */
  "x-implies"?: Record<string, Record<string, unknown>>;
}

/** One of the rules in Python's `load/cuts.py`. */
export interface Cut {
  verdict: "sound" | "doubt" | "problem";
  before: string;
  after: string;
  message: string;
}

/** What every game's character has. */
export interface Character {
  format: number;
  game: string;
  name: string;
  concept: string;
  packs: string[];
  notes: string;
}

/** What every game's published data has. */
export interface GameData {
  id: string;
  about: { name: string };
  addresses: Record<string, string>;
  packs: { name: string; installed?: boolean }[];
  characters: Record<string, { name: string; text: string; source: string; character: unknown }>;
}

/** All that is needed to read and write one game's characters. */
export interface CharacterFormat {
  game: GameData;
  schema: Schema;
}

/** The keys, as they were written, and list positions that lead to a value. */
export type Path = (string | number)[];

export interface Problem {
  message: string;
  path?: Path;
  /** The fault is in the last key of the path, and not in its value. */
  inKey?: boolean;
  line?: number;
}

/** Every reason why a character cannot be read. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  constructor(readonly problems: Problem[]) {
    super(problems.map((problem) => problem.message).join(" "));
  }
}

/** A sound file that belongs on another game's page. */
export class OtherGame extends Error {
  override readonly name = "OtherGame";
  constructor(
    readonly game: string,
    readonly value: unknown,
  ) {
    super("This character is for another game.");
  }
}

// By name, because the file reader is bundled apart, with its own copies of these classes.
export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Error && error.name === "Refusal";
export const isOtherGame = (error: unknown): error is OtherGame =>
  error instanceof Error && error.name === "OtherGame";
