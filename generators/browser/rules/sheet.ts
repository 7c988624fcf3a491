// A character in play, and the commands that every game's sheet and builder share.
import type { CommandOf, Context, Outcome } from "./commands";
import { same } from "./json";

export interface Sheet<C, P = unknown> {
  /** As a file holds it. */
  character: C;
  /** An id for each entry of each of the character's lists, which a file has no need of. */
  ids: Record<string, string[]>;
  /** The game's own: its rolls, and counts that last only a scene. */
  play: P;
}

type AnySheet = Sheet<object>;
export type ListName<C> = { [K in keyof C]-?: C[K] extends unknown[] ? K : never }[keyof C] &
  string;
type Entry<C, L extends keyof C> = C[L] extends (infer E)[] ? E : never;

const listOf = ({ character }: AnySheet, list: string): unknown[] =>
  (character as Record<string, unknown[]>)[list] ?? [];

export const entriesOf = <C extends object, L extends ListName<C>>(sheet: Sheet<C>, list: L) =>
  listOf(sheet, list).map((entry, index) => ({
    id: sheet.ids[list]?.[index] ?? "",
    entry: entry as Entry<C, L>,
  }));

/** Sets one of the character's lists, each entry with its id. */
export const withEntries = <S extends AnySheet>(
  sheet: S,
  list: string,
  entries: { id: string; entry: unknown }[],
): S => ({
  ...sheet,
  character: { ...sheet.character, [list]: entries.map(({ entry }) => entry) },
  ids: { ...sheet.ids, [list]: entries.map(({ id }) => id) },
});

/** Gives ids to the lists that a command changed without `withEntries`. */
export function identified<S extends AnySheet>(after: S, before: S, id: string): S {
  const lists = Object.entries(after.character).filter(([, value]) => Array.isArray(value));
  const ids = lists.map(([list, entries]: [string, unknown[]]) => {
    if (after.ids[list]?.length === entries.length) return [list, after.ids[list]];
    const old = anyEntries(before, list).filter((each) => each.id);
    const idOf = (entry: unknown, index: number) => {
      const place = old.findIndex((each) => same(each.entry, entry));
      return place < 0 ? `${id}-${list}-${index}` : old.splice(place, 1)[0]?.id;
    };
    return [list, entries.map(idOf)];
  });
  return { ...after, ids: Object.fromEntries(ids) };
}

const anyEntries = (sheet: AnySheet, list: string) =>
  entriesOf(sheet as Sheet<Record<string, unknown[]>>, list);

type Args<T> = T & { label: string };
type Done = Outcome<AnySheet>;

export const SHEET_COMMANDS = {
  /** For a builder's choices and for typed text. Play says what was done, not what results. */
  set: (sheet: AnySheet, { label, values }: Args<{ values: object }>): Done => ({
    state: { ...sheet, character: { ...sheet.character, ...values } },
    label,
    line: false,
  }),
  "add-entry": (
    sheet: AnySheet,
    { label, list, entry }: Args<{ list: string; entry: unknown }>,
    { id }: Context<unknown>,
  ): Done => ({
    state: withEntries(sheet, list, [...anyEntries(sheet, list), { id, entry }]),
    label,
  }),
  "edit-entry": (
    sheet: AnySheet,
    { label, list, id, entry }: Args<{ list: string; id: string; entry: unknown }>,
  ): Done => {
    const entries = anyEntries(sheet, list).map((each) => (each.id === id ? { id, entry } : each));
    return { state: withEntries(sheet, list, entries), label };
  },
  "remove-entry": (
    sheet: AnySheet,
    { label, list, id }: Args<{ list: string; id: string }>,
  ): Done => {
    const entries = anyEntries(sheet, list).filter((each) => each.id !== id);
    return { state: withEntries(sheet, list, entries), label };
  },
};

/** The common commands, held to one game's character. */
export type SheetCommand<C> =
  | { type: "set"; label: string; values: Partial<C> }
  | (Exclude<CommandOf<typeof SHEET_COMMANDS>, { type: "set" }> & { list: ListName<C> });
