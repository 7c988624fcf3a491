import type { ComponentChildren } from "preact";

interface Props {
  onClick: () => void;
  look?: "primary" | "quiet" | "danger";
  /** It does nothing, but keeps the keyboard's focus. */
  off?: boolean;
  /** A fuller name, for where the words alone do not tell it from its neighbours. */
  label?: string;
  children: ComponentChildren;
}

export function Button({ onClick, look, off, label, children }: Props) {
  return (
    <button
      type="button"
      class={look ? `button button--${look}` : "button"}
      aria-disabled={off || undefined}
      aria-label={label}
      onClick={() => off || onClick()}
    >
      {children}
    </button>
  );
}
