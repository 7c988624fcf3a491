// Saved records that change only by commands: sheets and campaigns.
import { useMemo } from "preact/hooks";
import { type Command, type Reducer, refuse } from "../rules/commands";
import { isMapping } from "../rules/json";
import type { LogEntry, Played } from "../rules/play";
import { playAndPost } from "../rules/post/commands";
import { checked } from "./checked";
import { send } from "./history";
import type { Runner } from "./journal";
import { postSchema } from "./post";
import { type KindName, keyOf, openVersioned, type RecordKind } from "./record";
import { type Records, useRecords } from "./records";
import { runCommands } from "./storage";

export interface PlayKind<G, S> {
  name: KindName;
  /** Raise it when older code could no longer read the state, or run its commands. */
  format: number;
  reducer: Reducer<G, S>;
  /** Checks a state of this format. Throws the cause. */
  read: (state: unknown) => S;
  /** Brings the whole value of an older format up to date. Throws the cause. */
  upgrade: (value: unknown, format: number) => Played<S>;
}

export interface Plays<S, C> extends Records<Played<S>> {
  /** Gives the command's id, or nothing if it changed nothing. */
  send: (id: string, command: C) => string | undefined;
}

const isEntry = (entry: unknown): entry is LogEntry =>
  isMapping(entry) && [entry.id, entry.label, entry.line].every((each) => typeof each === "string");

export const recordKind = <G, S>(kind: PlayKind<G, S>): RecordKind<Played<S>> => ({
  name: kind.name,
  format: kind.format,
  read(value, format) {
    if (format < kind.format) return kind.upgrade(value, format);
    if (!isMapping(value) || !Array.isArray(value.log) || !value.log.every(isEntry))
      throw new Error("It is damaged.");
    const played = { state: kind.read(value.state), log: value.log };
    return value.post ? { ...played, post: checked(postSchema, value.post) } : played;
  },
});

/** Whatever a command gives is read as a saved state would be, so none can be saved and not open. */
export function runnerFor<G, S>(kind: PlayKind<G, S>, records = recordKind(kind)): Runner {
  const { settle } = kind.reducer;
  const reducer: Reducer<G, S> = {
    ...kind.reducer,
    settle: (after, before, id) => kind.read(settle ? settle(after, before, id) : after),
  };
  return (current, sent) => {
    const { value: played, cause } = openVersioned(records, current);
    const value = playAndPost(reducer, played ?? refuse(cause), sent);
    return value === played ? undefined : { format: kind.format, value };
  };
}

/** `kind` must be the same object on every call. */
export function usePlays<G, S, C extends Command = Command>(kind: PlayKind<G, S>): Plays<S, C> {
  const records = useRecords(
    useMemo(() => {
      const saved = recordKind(kind);
      runCommands(kind.name, runnerFor(kind, saved));
      return saved;
    }, [kind]),
  );
  return { ...records, send: (id, command) => send(keyOf(kind.name, id), command) };
}
