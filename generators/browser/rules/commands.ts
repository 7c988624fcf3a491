// Every change to a sheet or a desk is a command: plain data, run by a pure handler.

export interface Command {
  type: string;
}

/** Undefined when there is nothing to do: the command is a repeat, or its target has gone. */
export type Outcome<S> =
  | {
      state: S;
      /** What Undo calls it. */
      label: string;
      /** Its line in the log, if that is not the label. */
      line?: string | false;
      /** At a live table: its line in the feed that every player sees. */
      feed?: string;
      /** Commands for other devices: one for each at most, and none from a keystroke. */
      tell?: Told[];
      /** For a command from another device: what its sender should know of how it went. */
      reply?: string;
    }
  | undefined;

export interface Told {
  /** An id in the roster. Without it, the desk tells every seat, and a seat tells the desk. */
  to?: string;
  command: Command;
}

export interface Context<G> {
  game: G;
  /** The command's own id, which is never reused. Whatever it makes takes this id. */
  id: string;
}

/** It may run again at any time, so faces and dates come in `args`. */
export type Handler<G, S, A> = (state: S, args: A, context: Context<G>) => Outcome<S>;

export type Commands<G, S> = Record<string, Handler<G, S, never>>;

/** Every command that a table of handlers takes. */
export type CommandOf<T> = {
  [K in keyof T & string]: { type: K } & (T[K] extends (
    state: never,
    args: infer A,
    context: never,
  ) => unknown
    ? A
    : never);
}[keyof T & string];

/** Gives the command's id, or nothing if it changed nothing. */
export type Send<C> = (command: C) => string | undefined;

export interface Reducer<G, S> {
  game: G;
  commands: Commands<G, S>;
  /** Words for the end of each line of the log, such as what happened to the pools. */
  remark?: (before: S, after: S) => string;
  /** Checks a command from another device, which then runs with `from` added. Throws the cause. */
  hear?: (command: unknown) => Command;
  /** Checks and tidies whatever a command gives. Throws the cause. */
  settle?: (after: S, before: S, id: string) => S;
}

/** Ends a command with nothing changed, and tells the user why. */
export function refuse(cause: string): never {
  throw new Error(cause);
}

export interface Named {
  id: string;
  text: string;
}

export const withId = <T extends { id: string }>(list: readonly T[], id: string): T | undefined =>
  list.find((each) => each.id === id);

export const without = <T extends { id: string }>(list: readonly T[], id: string): T[] =>
  list.filter((each) => each.id !== id);

export const changed = <T extends { id: string }>(
  list: readonly T[],
  id: string,
  values: Partial<NoInfer<T>>,
): T[] => list.map((each) => (each.id === id ? { ...each, ...values } : each));
