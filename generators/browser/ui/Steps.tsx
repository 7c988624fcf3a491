import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { useChange } from "./useChange";

interface Props<P> {
  /** By name, in order. Each is given `props`. */
  parts: Record<string, ComponentType<P>>;
  props: P;
  unfinished: string[];
  /** What has been chosen so far in each, in a few words. */
  chosen: Record<string, string>;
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

let asked: string | undefined;

/** Has the next builder open at this step. */
export function askForStep(name: string): void {
  asked = name;
}

/** A builder: every step is in view with what was chosen, and one at a time is open, in any order. */
export function Steps<P extends object>(builder: Props<P>) {
  const { parts, props, unfinished, chosen, warnings, figures, everyStep, onDone } = builder;
  const steps = Object.entries(parts).map(([name, Part]) => ({
    name,
    Part,
    done: !unfinished.includes(name),
  }));
  const [open, setOpen] = useState(unfinished[0]);
  useEffect(() => {
    if (asked) setOpen(asked);
    asked = undefined;
  }, []);
  const after = open ? steps.slice(steps.findIndex(({ name }) => name === open) + 1) : [];
  const later = after.filter(({ done }) => !done);
  const next =
    (everyStep && later.length > 0 ? after : later)[0]?.name ??
    unfinished.find((name) => name !== open);
  const onward = () => (next ? setOpen(next) : onDone());

  // Closing a long step moves the page, so the new one is brought to the top.
  const root = useRef<HTMLDivElement>(null);
  useChange(open, () => {
    const heading = root.current?.querySelector<HTMLElement>(".step [aria-expanded=true]");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  });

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
      {builder.children}
      {steps.map(({ name, done, Part }) => (
        <section class="step" key={name} aria-label={name} data-done={done || undefined}>
          <h3>
            <button
              type="button"
              aria-expanded={open === name}
              onClick={() => setOpen(open === name ? undefined : name)}
            >
              {name}{" "}
              <small class="step__chosen">
                {chosen[name] || (done ? "Nothing to choose" : "To do")}
              </small>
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
              <Part {...props} />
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
