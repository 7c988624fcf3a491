import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  name: string;
  /** What is set inside, for while it is shut. */
  gist?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** What is seldom needed. It is drawn only while it is open. */
export function Fold({ name, gist, open: first = false, children }: Props) {
  const [open, setOpen] = useState(first);
  return (
    <details
      class="roller__fold"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {name}
        {gist && <small class="muted">{` (${gist})`}</small>}
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
