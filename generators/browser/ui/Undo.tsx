import { type Direction, type KeyFilter, nextStep, reverse } from "../store/history";
import { keyOf, kindOf } from "../store/record";
import { useStorage } from "../store/records";
import { Icon } from "./Icon";

export interface UndoScope {
  kind: { name: string };
  /** Other kinds whose steps are undone here too. */
  also?: { name: string }[];
  /** Leaves out steps that changed only other records. */
  id?: string;
}

export const keysIn =
  ({ kind, also = [], id }: UndoScope): KeyFilter =>
  (key) =>
    id ? key === keyOf(kind.name, id) : [kind, ...also].some(({ name }) => name === kindOf(key));

const ARROWS = {
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
};

/** Redo comes first, so that Undo does not move when it appears. */
export function Undo(scope: UndoScope) {
  useStorage();
  const button = (direction: Direction, word: string) => {
    const step = nextStep(direction, keysIn(scope));
    const name = step ? `${word}: ${step.label}` : "Nothing to undo";
    if (!step && direction === "redo") return null;
    return (
      <button
        type="button"
        class="tool-button"
        title={name}
        aria-disabled={!step}
        onClick={() => step && reverse(direction, step)}
      >
        <Icon path={ARROWS[direction]} />
        <span aria-hidden="true">{word}</span>
        <span class="visually-hidden">{name}</span>
      </button>
    );
  };
  return (
    <>
      {button("redo", "Redo")}
      {button("undo", "Undo")}
    </>
  );
}
