import type { ComponentChildren } from "preact";

interface Props {
  /** The class that lays out the game's own figures. */
  layout: string;
  log: string[];
  children: ComponentChildren;
}

/** A desk's pools and its newest line of the log, which stay at the top of the screen. */
export function DeskBar({ layout, log, children }: Props) {
  return (
    <div class={`play-bar ${layout}`}>
      {children}
      <p class="play-bar__last muted" role="status">
        {log[0]}
      </p>
    </div>
  );
}
