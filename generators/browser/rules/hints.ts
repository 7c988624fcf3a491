// What a form needs beyond the schema, which gives each field its control, limits and default.
import type { Mapping } from "./json";

export interface FormGame {
  id: string;
}

/** What a hint may ask about the library. */
export interface Known<G> {
  game: G;
  isSecret: (id: string) => boolean;
}

/** How one field is asked for. */
export interface Ask<T = Mapping, G = FormGame> {
  /** An empty one takes the label of whatever holds the field. */
  label: string;
  /** An example to show in an empty box, or a few words beneath a number. */
  note?: string;
  /** While this is false the field is hidden, and is saved as its default. */
  when?: (value: T) => boolean;
  /** It is never left out, though the schema would allow that. */
  needed?: boolean;
  /** The words for each choice, where its own will not do. Those for none are under `""`. */
  names?: Record<string, string>;
  /** What else a change to it changes, as a first guess. */
  suggests?: (value: T, game: G) => Partial<T>;
  /** Which items may be named, or which words chosen. */
  offers?: (item: never) => boolean;
  /** A new item may be written here, and starts with these keys. */
  inLine?: Mapping;
  /** It has a fold of its own. */
  folded?: boolean;
}

type Asks<T, G> = { [Key in keyof T]?: string | Ask<T, G> };

/** How one of the schema's models is written. A field that is named nowhere goes under More. */
export interface Hint<T = Mapping, G = FormGame> {
  noun?: string;
  /** Shown at once, in this order. */
  usual: Asks<T, G>;
  more?: Asks<T, G>;
  /** The words on the fold that holds the rest. */
  rest?: string;
  hidden?: (keyof T)[];
  start?: (game: G) => Partial<T>;
  /** What Python's model works out as it reads. */
  complete?: (value: T, known: Known<G>) => Partial<T>;
  /** What its `problems` in Python would find, by field. */
  mistakes?: (value: T, known: Known<G>) => { [Key in keyof T]?: string | false };
}

/** One game's forms. */
export interface Forms {
  /** The collections that a user can write an item for. */
  collections: string[];
  /** By the model's title in the schema. */
  hints: Record<string, object>;
}
