// Rolls that belong to no sheet or desk, such as those on a rule's card. They are kept apart from
// the database and from backups, so that a rules page need load neither.
import { useLayoutEffect, useState } from "preact/hooks";
import { type GenericSchema, parse } from "valibot";
import type { Command, Reducer, Send } from "../rules/commands";
import { asJson, messageOf } from "../rules/json";
import { type Played, play, unplayed } from "../rules/play";
import { newId } from "./record";
import { typingIn } from "./typing";
import { readWebStorage, writeWebStorage } from "./web-storage";

const KEPT = 10;

export interface LoosePlay<S, C> extends Played<S> {
  send: Send<C>;
  /** Why the latest command changed nothing. */
  refusal: string;
}

/** The schema's defaults make the first state from `{}`. */
export function useLoosePlay<G, S, C extends Command = Command>(
  place: string,
  reducer: Reducer<G, S>,
  schema: GenericSchema<unknown, S>,
): LoosePlay<S, C> {
  const name = `rolls-1:${place}`;
  const read = (): Played<S> => {
    try {
      const { state, lines } = readWebStorage("localStorage", name) as { state: S; lines: [] };
      return unplayed(parse(schema, state), lines.map(String));
    } catch {
      return unplayed(parse(schema, {}));
    }
  };
  const [now] = useState(() => ({ name, played: read() }));
  if (now.name !== name) Object.assign(now, { name, played: read() });
  const [{ refusal }, redraw] = useState({ refusal: "" });
  useLayoutEffect(() => {
    const follow = ({ key }: StorageEvent) => {
      if (!key?.endsWith(name)) return;
      now.played = read();
      redraw({ refusal: "" });
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [name]);

  const send: Send<C> = (command) => {
    const [id, before] = [newId(), now.played];
    try {
      const sent = asJson({ id, command, joins: typingIn() ? id : undefined });
      const after = play(reducer, before, sent);
      const log = after.log.filter(({ line }) => line).slice(0, KEPT);
      now.played = { state: after.state, log };
      writeWebStorage("localStorage", name, {
        state: after.state,
        lines: log.map(({ line }) => line),
      });
      redraw({ refusal: "" });
      return after === before ? undefined : id;
    } catch (error) {
      redraw({ refusal: messageOf(error) });
      return undefined;
    }
  };
  return { ...now.played, send, refusal };
}
