import type { ComponentType } from "preact";
import type { RecordWriter } from "../../pdf/record";
import type { Command, Send } from "../../rules/commands";
import type { LogEntry } from "../../rules/play";
import type { Sheet, SheetCommand } from "../../rules/sheet";
import { newSheet, type SheetRules } from "../../store/character/saved";
import type { Character, CharacterFormat, GameData } from "../../store/character/schema";
import type { Plays } from "../../store/plays";
import type { AtTable, TableKit } from "../live/kit";
import type { TableRules } from "../live/use-table-rules";

export type View = "sheet" | "build";

/** `P` is the game's own part of a sheet, `K` its own commands, and `B` its board. */
export interface CharacterProps<G, C, P = unknown, K = never, B = unknown> {
  game: G;
  sheet: Sheet<C, P>;
  character: C;
  log: LogEntry[];
  send: Send<K | SheetCommand<C>>;
  /** Goes to the builder or the sheet. */
  show: (view: View) => void;
  /** While it is seated at a live table. */
  table?: AtTable<B>;
}

/** What a game brings to its characters page. */
export interface CharacterKit<G = GameData, C = Character, P = unknown, K = never, B = unknown>
  extends SheetRules<G, C, P> {
  /** What the game calls one: "Investigator". */
  noun: string;
  /** Makes a whole legal character from one that has only the schema's defaults. */
  surprise: (game: G, blank: C) => C;
  /** One line for the list. Like the rest, it must cope with gaps and with ids the game lacks. */
  summary: (game: G, character: C) => string;
  plainText: (game: G, character: C) => string;
  Builder: ComponentType<CharacterProps<G, C, P, K, B>>;
  Sheet: ComponentType<CharacterProps<G, C, P, K, B>>;
  /** The figures that stay pinned above a sheet, in one row of 44 px. */
  Vitals?: ComponentType<CharacterProps<G, C, P, K, B>>;
  table: TableKit<G, B>;
  /** Imports the game's `pdf/entries.ts`. With it, a sheet offers Download PDF. */
  loadWriter?: () => Promise<RecordWriter>;
}

/** What the parts of the page share. */
export interface CharacterContext {
  kit: CharacterKit;
  format: CharacterFormat;
  records: Plays<Sheet<Character>, Command>;
  /** Puts a live table's house rules in the place of this device's own, or takes them away. */
  playBy?: (table?: TableRules) => void;
}

export const nameOf = (character: Character, kit: CharacterKit): string =>
  character.name.trim() || `Unnamed ${kit.noun}`;

/** Gives the new record's id. */
export const addCharacter = (
  { kit, records }: CharacterContext,
  label: string,
  character: Character,
): string => records.add(label, newSheet(character, kit));

export const savedCharacters = ({ records }: CharacterContext) =>
  records.all.map((saved) => ({ ...saved, value: saved.value.state.character }));
