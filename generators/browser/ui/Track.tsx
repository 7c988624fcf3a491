import { useState } from "preact/hooks";

interface Props {
  label: string;
  value: number;
  max: number;
  /** Takes a label for Undo, such as "Lose 9 Sanity", and the signed amount. The rules set limits. */
  onChange: (label: string, by: number) => void;
  /** The words for down and up. */
  verbs?: readonly [down: string, up: string];
  /** A few words beneath, such as a state that the value has brought on. */
  note?: string;
}

/** A value out of a maximum. A tap moves it by one, or by the amount typed. */
export function Track({ label, value, max, onChange, verbs = ["Lose", "Regain"], note }: Props) {
  const [typed, setTyped] = useState("");
  const amount = typed === "" ? 1 : Number(typed);
  const button = (verb: string, sign: number) => (
    <button
      type="button"
      class="button"
      data-repeats={typed === "" ? "" : undefined}
      aria-label={`${verb} ${amount} ${label}`}
      onClick={() => {
        if (amount > 0) onChange(`${verb} ${amount} ${label}`, sign * amount);
        setTyped("");
      }}
    >
      {verb} {amount}
    </button>
  );
  const full = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return (
    <fieldset class="track" aria-label={label}>
      <div class="track__head" aria-live="polite" aria-atomic="true">
        <span>{label}</span>{" "}
        <span class="track__value">
          <strong>{value}</strong> / {max}
        </span>
      </div>
      <div class="track__bar" style={{ "--full": `${full * 100}%` }} />
      <div class="track__controls field">
        {button(verbs[0], -1)}
        <input
          inputMode="numeric"
          autocomplete="off"
          aria-label={`Amount of ${label}`}
          placeholder="1"
          maxLength={3}
          value={typed}
          onInput={({ currentTarget: input }) => {
            input.value = input.value.replace(/\D/g, "");
            setTyped(input.value);
          }}
        />
        {button(verbs[1], 1)}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}
