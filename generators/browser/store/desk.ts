import { useMemo, useState } from "preact/hooks";
import { isMapping, messageOf, same } from "../rules/json";
import { perform } from "./history";
import { keyOf, type RecordKind, versioned } from "./record";
import { type Records, useRecords } from "./records";
import { storage } from "./storage";
import { typingIn } from "./typing";

/** The id of the desk in use. */
export const CURRENT_DESK = "current";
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

export interface DeskHandle<S> {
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

const recordKind = <S>({ game, format, read }: DeskKind<S>): RecordKind<SavedDesk<S>> => ({
  name: `${game}/desk`,
  format,
  read(value, version) {
    if (!isMapping(value) || !Array.isArray(value.log)) throw new Error("It is damaged.");
    return { state: read(value.state, version), log: value.log.map(String) };
  },
});

/** The game's one saved desk. `kind` must be the same object on every call. */
export function useDesk<S>(kind: DeskKind<S>): DeskHandle<S> {
  const records = useRecords(useMemo(() => recordKind(kind), [kind]));
  const blank = useMemo((): SavedDesk<S> => ({ state: kind.blank(), log: [] }), [kind]);
  const [refusal, setRefusal] = useState("");
  const { state, log } = records.all.find(({ id }) => id === CURRENT_DESK)?.value ?? blank;

  const update: DeskHandle<S>["update"] = (label, change, line) => {
    // A line for each keystroke would bury the rest.
    const wording = line ?? (typingIn() ? false : label);
    const logged = (old: SavedDesk<S>) => {
      const next = kind.read(change(old.state), kind.format);
      if (wording === false || (!line && same(next, old.state))) return { ...old, state: next };
      const text = typeof wording === "string" ? wording : wording(next, old.state);
      return { state: next, log: [text, ...old.log].slice(0, LOG_LINES) };
    };
    try {
      records.update(CURRENT_DESK, label, logged, () => blank);
      setRefusal("");
    } catch (error) {
      setRefusal(`“${label}” could not be saved, and nothing was changed. ${messageOf(error)}`);
    }
  };
  const swap = (id: string) => {
    const [key, otherKey] = [keyOf(records.kind.name, CURRENT_DESK), keyOf(records.kind.name, id)];
    const [mine, other] = [
      versioned(storage.records.get(key)),
      versioned(storage.records.get(otherKey)),
    ];
    perform("Swap desks", [
      { key, before: mine, after: other },
      { key: otherKey, before: other, after: mine },
    ]);
  };
  const clear = () => records.update(CURRENT_DESK, "Clear the desk", () => blank);
  return { state, log, update, clear, swap, refusal, records };
}
