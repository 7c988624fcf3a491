import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mistake } from "../../store/form/finish";

/** A form says nothing of its mistakes until it is tried. Then it leads to the first. */
export function useTried(mistakes: Mistake[], root: RefObject<HTMLElement | null>) {
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const first = tries > 0 ? root.current?.querySelector(".form__mistake")?.parentElement : null;
    first?.scrollIntoView({ block: "center" });
    first?.querySelector<HTMLElement>("input, select, textarea")?.focus({ preventScroll: true });
  }, [tries]);
  const attempt = (action: () => unknown) => () =>
    mistakes.length > 0 ? setTries(tries + 1) : action();
  return [tries > 0 ? mistakes : [], attempt] as const;
}

export const Mistakes = ({ mistakes }: { mistakes: Mistake[] }) =>
  mistakes.length > 0 && (
    <p class="problem" role="alert">
      Not saved yet. {[...new Set(mistakes.map(({ message }) => message))].join(" ")}
    </p>
  );
