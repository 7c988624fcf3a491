import type { ComponentChildren } from "preact";
import { SourceMark } from "./SourceMark";

interface Props {
  name?: string;
  source?: string;
  note?: ComponentChildren;
  /** Whether a change to the words is announced. */
  live?: boolean;
  children?: ComponentChildren;
}

/** One thing on a sheet or desk: its name, a note beneath, and beside them what can be done to it. */
export function PlayLine({ name, source, note, live, children }: Props) {
  return (
    <div class="play-line">
      <span aria-live={live ? "polite" : undefined}>
        <strong>{name}</strong> <SourceMark source={source} /> <small>{note}</small>
      </span>
      {children}
    </div>
  );
}
