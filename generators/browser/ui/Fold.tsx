import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Props {
  name: string;
  /** What is set inside, for while it is shut. */
  gist?: string;
  /** It opens whenever this turns true. */
  open?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** What is seldom needed. It is drawn only while it is open. */
export function Fold({ name, gist, open: wanted = false, class: look, children }: Props) {
  const [open, setOpen] = useState(wanted);
  useLayoutEffect(() => void (wanted && setOpen(true)), [wanted]);
  return (
    <details class={look} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {name}
        {gist && <small class="muted">{` (${gist})`}</small>}
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
