import { FacePicker, type FaceProps } from "./FacePicker";

interface Props extends FaceProps {
  /** Tells apart several of these in one tool. */
  label?: string;
  /** What they are rolled for, if that can change while the dice do not. */
  subject?: string;
}

const reveal = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) =>
  currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" });

/** Takes the faces of dice rolled on the table, in place of a roll. */
export function RealDice({ label = "Use real dice", subject, ...dice }: Props) {
  return (
    <details class="real-dice" onToggle={reveal}>
      <summary>{label}</summary>
      <FacePicker key={`${dice.count} ${dice.sides} ${subject}`} {...dice} />
    </details>
  );
}
