import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { asJson, same } from "../rules/json";
import { perform } from "./history";
import {
  idOf,
  keyOf,
  kindOf,
  newId,
  openVersioned,
  type RecordKind,
  type Stored,
  type Versioned,
  versioned,
} from "./record";
import { openStorage, storage, subscribe } from "./storage";

export interface Saved<T> {
  id: string;
  value: T;
  /** When it last changed, in milliseconds. */
  saved: number;
}

/** A record that cannot be opened. It stays where it is until the user discards it. */
export interface SetAside {
  id: string;
  entry: Versioned;
  cause: string;
}

export interface Records<T> {
  kind: RecordKind<T>;
  /** False for the moment it takes to read the database. */
  ready: boolean;
  /** Oldest first. */
  all: Saved<T>[];
  aside: SetAside[];
  /** Gives the new record's id. */
  add: (label: string, value: T) => string;
  /** For a record without commands. If another tab gets in first, this is kept as a copy. */
  replace: (id: string, label: string, value: T) => void;
  remove: (id: string, label: string) => void;
}

/** Draws the component again whenever anything is saved, here or in another tab. */
export function useStorage(): typeof storage {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    openStorage();
    return subscribe(() => redraw({}));
  }, []);
  return storage;
}

/** The saved records of one kind, which must be the same object on every call. */
export function useRecords<T>(kind: RecordKind<T>): Records<T> {
  const { ready, records } = useStorage();
  const actions = useMemo(() => actionsFor(kind), [kind]);
  const lists = useMemo(() => {
    const all: Saved<T>[] = [];
    const aside: SetAside[] = [];
    for (const key of [...records.keys()].filter((key) => kindOf(key) === kind.name).sort()) {
      const stored = records.get(key) as Stored;
      const { value, cause } = openVersioned(kind, stored);
      if (cause === undefined) all.push({ id: idOf(key), value, saved: stored.saved });
      else aside.push({ id: idOf(key), entry: versioned(stored) as Versioned, cause });
    }
    return { all, aside };
  }, [records, kind]);
  return { kind, ready, ...lists, ...actions };
}

function actionsFor<T>(kind: RecordKind<T>): Pick<Records<T>, "add" | "replace" | "remove"> {
  const entry = (value: T): Versioned => ({ format: kind.format, value: asJson(value) });
  return {
    add(label, value) {
      const id = newId();
      perform(label, [{ key: keyOf(kind.name, id), after: entry(value) }]);
      return id;
    },
    replace(id, label, value) {
      const key = keyOf(kind.name, id);
      const [before, after] = [versioned(storage.records.get(key)), entry(value)];
      if (before && !same(before, after)) perform(label, [{ key, before, after }]);
    },
    remove(id, label) {
      const key = keyOf(kind.name, id);
      const before = versioned(storage.records.get(key));
      if (before) perform(label, [{ key, before }]);
    },
  };
}
