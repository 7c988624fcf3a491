// Runs commands, logs them, and takes them back. The log is the history: Undo rewinds to before a
// command, and runs the later ones again without it.
import { applyPatch, compare, type Operation } from "fast-json-patch";
import { type Command, type Reducer, refuse, type Told } from "./commands";
import { asJson, same } from "./json";
import type { Post } from "./post/post";
import { joined } from "./words";

export const LOG_LINES = 200;
export const UNDO_STEPS = 100;

export interface Sent {
  id: string;
  command: Command;
  /** For a keystroke: the entry that the field's first one made, which may be its own. */
  joins?: string;
}

export interface LogEntry {
  id: string;
  label: string;
  /** Empty for what is not worth a line, such as typing. */
  line: string;
  undone?: boolean;
  feed?: string;
  reply?: string;
  tell?: Told[];
  /** While it can be undone: its commands, and the JSON Patch that takes them back. */
  sent?: Sent[];
  back?: Operation[];
}

export interface Played<S> {
  state: S;
  /** Newest first. */
  log: LogEntry[];
  /** At a live table. */
  post?: Post;
}

export type Reversal = { type: "undo" | "redo"; of: string };

/** A state whose log is only these lines, newest first. */
export const unplayed = <S>(state: S, lines: string[] = []): Played<S> => ({
  state,
  log: lines.map((line, index) => ({ id: `line-${lines.length - index}`, label: line, line })),
});

/** Gives `played` itself if nothing came of the command. Throws the cause of a refusal. */
export function play<G, S>(reducer: Reducer<G, S>, played: Played<S>, sent: Sent): Played<S> {
  const { state, log } = played;
  if (["undo", "redo"].includes(sent.command.type))
    return reverse(reducer, played, sent.command as Reversal);
  const done = log.some(({ id }) => id === sent.id) ? undefined : run(reducer, state, [sent]);
  if (!done || (done.entry.back.length === 0 && !done.noted)) return played;
  const [last, ...older] = log;
  if (!last?.sent || last.undone || last.id !== sent.joins)
    return { state: done.state, log: trimmed([done.entry, ...log]) };
  // A keystroke usually makes the one before it needless.
  const start = rewound(state, [last]);
  const short = run(reducer, start, [...last.sent.slice(0, -1), sent]);
  const whole = same(short?.state, done.state) ? short : run(reducer, start, [...last.sent, sent]);
  return { state: done.state, log: [{ ...(whole ?? done).entry, id: last.id }, ...older] };
}

function run<G, S>(reducer: Reducer<G, S>, before: S, sent: Sent[]) {
  const { game, commands, settle, remark } = reducer;
  let [state, label, line, noted] = [before, "", "", false];
  const live: Pick<LogEntry, "feed" | "reply" | "tell"> = {};
  for (const { id, command, joins } of sent) {
    if (!Object.hasOwn(commands, command.type)) refuse(`There is no command '${command.type}'.`);
    const outcome = commands[command.type]?.(state, command as never, { game, id });
    if (!outcome) continue;
    const after = asJson(outcome.state);
    state = settle ? settle(after, state, id) : after;
    label ||= outcome.label;
    line ||= (outcome.line ?? (!joins && outcome.label)) || "";
    const { feed, reply, tell } = outcome;
    Object.assign(live, asJson({ feed, reply, tell }));
    noted ||= Boolean(outcome.line || feed || tell?.length);
  }
  if (!label) return undefined;
  line = line && joined([line, remark?.(before, state)], line.endsWith(".") ? " " : ": ");
  const back = compare(state as object, before as object);
  return { state, noted, entry: { id: (sent[0] as Sent).id, label, line, ...live, sent, back } };
}

const trimmed = (log: LogEntry[]): LogEntry[] =>
  log.slice(0, LOG_LINES).map((entry, index) => {
    const { sent: _sent, back: _back, tell: _tell, ...words } = entry;
    return index < UNDO_STEPS ? entry : words;
  });

function rewound<S>(state: S, entries: LogEntry[]): S {
  const patch = entries.flatMap(({ undone, back = [] }) => (undone ? [] : back));
  return applyPatch(asJson(state), asJson(patch)).newDocument;
}

function reverse<G, S>(reducer: Reducer<G, S>, played: Played<S>, { type, of }: Reversal) {
  const recent = played.log.slice(0, played.log.findIndex(({ id }) => id === of) + 1);
  const target = recent.at(-1);
  if (!target?.sent) return refuse("It was too long ago.");
  if (Boolean(target.undone) === (type === "undo")) return played;
  const log = played.log.slice(recent.length);
  let state = rewound(played.state, recent);
  state = reducer.settle?.(state, state, of) ?? state;
  for (const entry of recent.reverse()) {
    const undone = entry === target ? type === "undo" : entry.undone;
    const again = undone ? undefined : rerun(reducer, state, entry);
    if (!undone && !again)
      refuse(entry === target ? "Things have moved on." : `“${entry.label}” rests on it.`);
    log.unshift(
      again
        ? { ...again.entry, id: entry.id, ...(entry.tell && { tell: entry.tell }) }
        : { ...entry, undone },
    );
    state = again?.state ?? state;
  }
  return { state, log };
}

/** Nothing if the entry no longer holds. */
function rerun<G, S>(reducer: Reducer<G, S>, state: S, { sent = [], back = [] }: LogEntry) {
  try {
    const again = run(reducer, state, sent);
    return back.length > 0 && again?.entry.back.length === 0 ? undefined : again;
  } catch {
    return undefined;
  }
}
