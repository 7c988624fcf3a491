import type { ComponentChildren } from "preact";
import { useUniqueId } from "./useUniqueId";

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  options: readonly (readonly [value: T, label: ComponentChildren])[];
  onChange: (value: T) => void;
  disabled?: boolean;
  /** The options say what they are, so the label is for screen readers alone. */
  bare?: boolean;
}

/** One of a few options, each a single tap away. */
export function Choice<T>({ label, value, options, onChange, disabled, bare }: ChoiceProps<T>) {
  const name = useUniqueId();
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend class={bare ? "visually-hidden" : undefined}>{label}</legend>
      {options.map(([option, text]) => (
        <label key={String(option)}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface TickProps {
  value: boolean;
  onChange: (value: boolean) => void;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Tick({ value, onChange, disabled, children }: TickProps) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
