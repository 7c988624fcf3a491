import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";

export interface Step {
  name: string;
  done: boolean;
  /** What has been chosen so far, in a few words. */
  chosen: string;
  part: ComponentChildren;
}

interface Props {
  steps: Step[];
  /** Each is shown once: in the open step if it concerns that, and otherwise in its first. */
  warnings: { steps: string[]; text: string }[];
  /** Derived values, which stay in view. */
  figures: Record<string, number | string | null>;
  /** Next stops at optional steps too, while any step is still to do. */
  everyStep?: boolean;
  onDone: () => void;
  /** Above the first step. */
  children?: ComponentChildren;
}

/** A builder: every step is in view with what was chosen, and one at a time is open, in any order. */
export function Steps({ steps, warnings, figures, everyStep, onDone, children }: Props) {
  const unfinished = steps.filter(({ done }) => !done).map(({ name }) => name);
  const [open, setOpen] = useState(unfinished[0]);
  const after = open ? steps.slice(steps.findIndex(({ name }) => name === open) + 1) : [];
  const later = after.filter(({ done }) => !done);
  const next =
    (everyStep && later.length > 0 ? after : later)[0]?.name ??
    unfinished.find((name) => name !== open);
  const onward = () => (next ? setOpen(next) : onDone());

  // Closing a long step moves the page, so the new one is brought to the top.
  const root = useRef<HTMLDivElement>(null);
  const shown = useRef(open);
  useLayoutEffect(() => {
    if (shown.current === open) return;
    shown.current = open;
    const heading = root.current?.querySelector<HTMLElement>(".step [aria-expanded=true]");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }, [open]);

  return (
    <div class="play" ref={root}>
      <div class="play-bar builder-bar">
        <p aria-live="polite" aria-atomic="true">
          {Object.entries(figures).map(([name, figure]) => [
            <span key={name}>
              {name} <strong>{figure}</strong>
            </span>,
            " ",
          ])}
        </p>
        <Button look={open && unfinished.includes(open) ? undefined : "primary"} onClick={onward}>
          {next ? "Next" : "Start playing"}
        </Button>
      </div>
      {children}
      {steps.map(({ name, done, chosen, part }) => (
        <section class="step" key={name} aria-label={name} data-done={done || undefined}>
          <h3>
            <button
              type="button"
              aria-expanded={open === name}
              onClick={() => setOpen(open === name ? undefined : name)}
            >
              {name}{" "}
              <small class="step__chosen">{chosen || (done ? "Nothing to choose" : "To do")}</small>
            </button>
          </h3>
          <div role="alert">
            {warnings
              .filter((each) => name === (open && each.steps.includes(open) ? open : each.steps[0]))
              .map(({ text }) => (
                <p class="problem" key={text}>
                  {text}
                </p>
              ))}
          </div>
          {open === name && (
            <div class="stack">
              {part}
              <Button look={done ? "primary" : undefined} onClick={onward}>
                {next ? `On to ${next}` : "Open the sheet"}
              </Button>
            </div>
          )}
        </section>
      ))}
    </div>
  );
}
