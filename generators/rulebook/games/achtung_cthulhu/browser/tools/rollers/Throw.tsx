import { rollDice } from "@common/rules/random";
import { useTabState } from "@common/store/tab-state";
import { Button } from "@common/ui/Button";
import { FacePicker, type FaceProps } from "@common/ui/FacePicker";
import type { ComponentChildren } from "preact";
import * as v from "valibot";

interface Props extends FaceProps {
  label: string;
  /** The order in which real dice are entered, where it matters. */
  order?: string;
  /** More for the button's row, before it. */
  children?: ComponentChildren;
}

/** Rolls dice, or takes the faces of real ones. Whoever used real dice last finds their pad open. */
export function Throw({ label, order, children, ...dice }: Props) {
  const { count, sides, onFaces } = dice;
  const [real, setReal] = useTabState("Real dice", v.boolean(), false);
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }) => {
    if (currentTarget.open && !real) currentTarget.scrollIntoView({ block: "nearest" });
    setReal(currentTarget.open);
  };
  return (
    <>
      <div class="throw">
        {children}
        <Button look="primary" onClick={() => onFaces(rollDice(count, sides))}>
          {label}
        </Button>
      </div>
      <details class="real-dice" open={real} onToggle={onToggle}>
        <summary>Use real dice</summary>
        {order && <p class="muted roller__hint">{order}</p>}
        <FacePicker key={`${label} ${count}`} {...dice} />
      </details>
    </>
  );
}
