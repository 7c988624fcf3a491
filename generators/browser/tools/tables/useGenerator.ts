import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Results, shown, undone } from "../../rules/generator-history";
import { decodeResult, encodeResult } from "../../rules/generator-link";
import { rollAgain, rollGenerator } from "../../rules/generator-rolls";
import type { Generator, GeneratorGame } from "../../rules/generators";
import { messageOf } from "../../rules/json";
import { keepResults, keptResults } from "../../store/generator-results";

type State = Results & { problem?: string };

/** A generator's result and its locks. At its `home`, the address follows the result. */
export function useGenerator(game: GeneratorGame, generator: Generator, home: boolean) {
  const fromAddress = (old: Results): State | undefined => {
    try {
      const linked = decodeResult(game, location.hash);
      return linked?.generator === generator ? shown(old, linked.lines) : undefined;
    } catch (error) {
      return { ...old, problem: messageOf(error) };
    }
  };
  const [state, setState] = useState((): State => {
    const kept = keptResults(game, generator);
    // A lock means that the result is still being worked on.
    const resumed = kept.locked.length > 0 ? kept : undefined;
    return fromAddress(kept) ?? resumed ?? shown(kept, rollGenerator(game, generator));
  });
  const [turn, setTurn] = useState(1);
  const { history, locked, problem } = state;
  const [lines = []] = history;
  const fragment = encodeResult(generator, lines);

  useLayoutEffect(() => {
    if (problem) return;
    keepResults(generator, state);
    if (home) window.history.replaceState(window.history.state, "", `#${fragment}`);
  }, [state]);
  useEffect(() => {
    const open = () => setState((old) => fromAddress(old) ?? old);
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);

  const before = undone(state);
  return {
    lines,
    locked,
    problem,
    turn,
    fragment,
    roll: (chosen: (key: string) => boolean) => {
      setState(shown(state, rollAgain(game, generator, lines, chosen, undefined, locked)));
      setTurn(turn + 1);
    },
    lock: (key: string, on: boolean) =>
      setState({ history, locked: on ? [...locked, key] : locked.filter((each) => each !== key) }),
    undo: before && (() => setState(before)),
  };
}
