import { onTyping } from "@common/store/typing";
import { useUniqueId } from "@common/ui/useUniqueId";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  /** Null until one is given. */
  value: number | null;
  onChange: (value: number) => void;
  /** The first of the usual values, which are each one tap away. */
  from: number;
  /** Two rows of them, in place of one. */
  long?: boolean;
  min?: number;
  max?: number;
  disabled?: boolean;
}

const [USUAL, LONG] = [6, 11];

/** A row of usual values to tap, and a box for any other. */
export function Rating({ label, value, onChange, from, long, min = 0, max = 99, disabled }: Props) {
  const id = useUniqueId();
  const [typing, setTyping] = useState<string>();
  const type = (text: string) => {
    setTyping(text);
    if (/^\d+$/.test(text)) onChange(Math.min(Math.max(Number(text), min), max));
  };
  return (
    <div class={long ? "rating rating--long" : "rating"}>
      <label for={id}>{label}</label>
      {Array.from({ length: long ? LONG : USUAL }, (_, step) => from + step).map((usual) => (
        // The box serves the keyboard, so these stay out of the tab order.
        <button
          key={usual}
          type="button"
          class="button"
          tabIndex={-1}
          aria-pressed={usual === value}
          disabled={disabled}
          onClick={() => {
            setTyping(undefined);
            onChange(usual);
          }}
        >
          <span class="visually-hidden">{label} </span>
          {usual}
        </button>
      ))}
      <span class="rating__other">
        <input
          id={id}
          type="number"
          inputMode="numeric"
          placeholder="other"
          min={min}
          max={max}
          disabled={disabled}
          value={typing ?? value ?? ""}
          onFocus={(event) => event.currentTarget.select()}
          onInput={onTyping(type)}
          onBlur={() => setTyping(undefined)}
        />
      </span>
    </div>
  );
}
