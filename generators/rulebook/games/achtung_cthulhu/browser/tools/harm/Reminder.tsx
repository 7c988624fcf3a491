import { Button } from "@common/ui/Button";
import type { ComponentChildren } from "preact";

interface Props {
  name: string;
  children: ComponentChildren;
  /** The tap that moves it on, and its words. */
  tap?: [label: string, onClick: () => void];
  /** Beneath both. */
  more?: ComponentChildren;
}

/** Something that waits on a figure's next turn. */
export const Reminder = ({ name, children, tap, more }: Props) => (
  <div class="reminder">
    <p>
      <strong>{name}.</strong> {children}
    </p>
    {tap && <Button onClick={tap[1]}>{tap[0]}</Button>}
    {more}
  </div>
);
