interface Props {
  name: string;
  value: number;
  max?: number;
  onStep: (by: 1 | -1) => void;
}

/** A pool in a desk's bar. It gives steps, not totals, so that two tabs' taps add up. */
export function PoolStepper({ name, value, max, onStep }: Props) {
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
    <div class="stepper__controls pool" data-repeats>
      {button(-1, value === 0)}
      <p>
        <small>{name}</small> <strong>{value}</strong>
        {max && `/${max}`}
      </p>
      {button(1, value === max)}
    </div>
  );
}
