import { useMemo, useState } from "preact/hooks";
import { perform } from "./history";
import { isMapping, messageOf, same } from "./json";
import { entryOf, type Kind, keyOf } from "./record";
import { type Records, useRecords } from "./records";
import { vault } from "./vault";

/** The id of the desk in use. */
export const TABLE = "current";
const LOG_LINES = 200;

/** What a game brings to its GM's desk. */
export interface DeskKind<S> {
  game: string;
  /** Raise it when older code could no longer read the state. */
  format: number;
  blank: () => S;
  /** Checks a state of this format or an older one, and brings it up to date. Throws the cause. */
  read: (state: unknown, format: number) => S;
}

export interface SavedDesk<S> {
  state: S;
  /** Newest first. */
  log: string[];
}

export interface DeskState<S> {
  state: S;
  log: string[];
  /**
   * `change` gives a new state and leaves the old one alone. It may run twice, so roll first.
   * The label goes in the log, unless `line` gives other words or is false.
   */
  update: (
    label: string,
    change: (state: S) => S,
    line?: string | false | ((after: S, before: S) => string),
  ) => void;
  clear: () => void;
  /** Exchanges the desk in use with another. */
  swap: (id: string) => void;
  /** Why the last change was not made. */
  refusal: string;
  records: Records<SavedDesk<S>>;
}

const recordKind = <S>({ game, format, read }: DeskKind<S>): Kind<SavedDesk<S>> => ({
  name: `${game}/desk`,
  format,
  read(value, version) {
    if (!isMapping(value) || !Array.isArray(value.log)) throw new Error("It is damaged.");
    return { state: read(value.state, version), log: value.log.map(String) };
  },
});

/** The game's one saved desk. `kind` must be the same object on every call. */
export function useDesk<S>(kind: DeskKind<S>): DeskState<S> {
  const records = useRecords(useMemo(() => recordKind(kind), [kind]));
  const blank = useMemo((): SavedDesk<S> => ({ state: kind.blank(), log: [] }), [kind]);
  const [refusal, setRefusal] = useState("");
  const { state, log } = records.all.find(({ id }) => id === TABLE)?.value ?? blank;

  const update: DeskState<S>["update"] = (label, change, line) => {
    // A line for each keystroke would bury the rest.
    const wording = line ?? (window.event?.type === "input" ? false : label);
    const logged = (old: SavedDesk<S>) => {
      const next = kind.read(change(old.state), kind.format);
      if (wording === false || (!line && same(next, old.state))) return { ...old, state: next };
      const text = typeof wording === "string" ? wording : wording(next, old.state);
      return { state: next, log: [text, ...old.log].slice(0, LOG_LINES) };
    };
    try {
      records.update(TABLE, label, logged, () => blank);
      setRefusal("");
    } catch (error) {
      setRefusal(`“${label}” could not be saved, and nothing was changed. ${messageOf(error)}`);
    }
  };
  const swap = (id: string) => {
    const [key, otherKey] = [keyOf(records.kind.name, TABLE), keyOf(records.kind.name, id)];
    const [mine, other] = [entryOf(vault.records.get(key)), entryOf(vault.records.get(otherKey))];
    perform("Swap desks", [
      { key, before: mine, after: other },
      { key: otherKey, before: other, after: mine },
    ]);
  };
  const clear = () => records.update(TABLE, "Clear the desk", () => blank);
  return { state, log, update, clear, swap, refusal, records };
}
