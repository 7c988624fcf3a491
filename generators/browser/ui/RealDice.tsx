import type { ComponentChildren } from "preact";
import { FacePicker, type FaceProps } from "./FacePicker";

interface Props extends FaceProps {
  /** Tells apart several of these in one tool. */
  label?: string;
  /** What they are rolled for, if that can change while the dice do not. */
  subject?: string;
  /** For whoever used real dice last. */
  open?: boolean;
  onToggle?: (open: boolean) => void;
  /** Above the faces. */
  children?: ComponentChildren;
}

/** Takes the faces of dice rolled on the table, in place of a roll. */
export function RealDice(props: Props) {
  const { label = "Use real dice", subject, open, onToggle, children, ...dice } = props;
  const toggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    if (currentTarget.open && !open) currentTarget.scrollIntoView({ block: "nearest" });
    onToggle?.(currentTarget.open);
  };
  return (
    <details class="real-dice" open={open} onToggle={toggle}>
      <summary>{label}</summary>
      {children}
      <FacePicker key={`${dice.count} ${dice.sides} ${subject}`} {...dice} />
    </details>
  );
}
