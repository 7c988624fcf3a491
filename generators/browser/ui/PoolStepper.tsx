import type { ComponentChildren } from "preact";

interface Props {
  name: string;
  value: number;
  max?: number;
  onStep: (by: 1 | -1) => void;
  /** The name and the figure, between the buttons. */
  children: ComponentChildren;
}

/** A pool in a desk's bar. It gives steps, not totals, so that two tabs' taps add up. */
export function PoolStepper({ name, value, max, onStep, children }: Props) {
  const button = (by: 1 | -1, atLimit: boolean) => (
    <button
      type="button"
      aria-label={`${by > 0 ? "Raise" : "Lower"} ${name}`}
      aria-disabled={atLimit}
      onClick={() => onStep(by)}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <div class="stepper__controls" data-repeats>
      {button(-1, value === 0)}
      {children}
      {button(1, value === max)}
    </div>
  );
}
