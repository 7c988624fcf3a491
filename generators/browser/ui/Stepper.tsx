import { useState } from "preact/hooks";
import { plainDashes, signed } from "../rules/words";
import { onTyping } from "../store/typing";
import { say } from "./say";
import { useUniqueId } from "./useUniqueId";

interface Props {
  label: string;
  value: number;
  /** A count that is saved sends the step, so that two tabs' taps add up. */
  onChange: (value: number, by: number) => void;
  min?: number;
  max?: number;
  /** Shows a plus sign, for a modifier. */
  sign?: boolean;
  disabled?: boolean;
  /** A few words beneath, such as a price. */
  note?: string;
}

/** A number that is tapped up and down or typed, since phone keypads may have no minus. */
export function Stepper(props: Props) {
  const { label, value, onChange, min = 0, max = 99, sign, disabled, note } = props;
  const id = useUniqueId();
  const [typing, setTyping] = useState<string>();
  const shown = (number: number) => (sign ? signed(number) : String(number));
  const set = (wanted: number) => {
    const next = Math.min(max, Math.max(min, wanted));
    if (next !== value) onChange(next, next - value);
    return next;
  };
  const step = (by: number) => {
    setTyping(undefined);
    return set(value + by);
  };
  const type = (text: string) => {
    setTyping(text);
    if (/^[+-]?\d+$/.test(plainDashes(text).trim())) set(Number(plainDashes(text)));
  };
  // At a limit the button is only marked as disabled, so that it keeps the keyboard's focus.
  const button = (by: number, name: string, atLimit: boolean) => (
    <button
      type="button"
      aria-label={`${name} ${label}`}
      aria-disabled={atLimit}
      disabled={disabled}
      onClick={() => say(shown(step(by)))}
    >
      {by < 0 ? "−" : "+"}
    </button>
  );
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <div class="stepper__controls" data-repeats>
        {button(-1, "Lower", value <= min)}
        <input
          id={id}
          role="spinbutton"
          inputMode="numeric"
          autocomplete="off"
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          disabled={disabled}
          value={typing ?? shown(value)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={onTyping(type)}
          onBlur={() => setTyping(undefined)}
          onKeyDown={(event) => {
            if (event.key === "ArrowUp" || event.key === "ArrowDown") {
              event.preventDefault();
              step(event.key === "ArrowUp" ? 1 : -1);
            }
          }}
        />
        {button(1, "Raise", value >= max)}
      </div>
      {note && <small>{note}</small>}
    </div>
  );
}
