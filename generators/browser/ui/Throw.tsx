import type { ComponentChildren } from "preact";
import * as v from "valibot";
import { rollDice } from "../rules/random";
import { useTabState } from "../store/tab-state";
import { Button } from "./Button";
import { RealDice } from "./RealDice";

interface Props {
  label: string;
  count: number;
  sides: number;
  onFaces: (faces: number[], real: boolean) => void;
  off?: boolean;
  /** The order in which real dice are entered, where it matters. */
  order?: string;
  /** More for the button's row, before it. */
  children?: ComponentChildren;
}

/** Rolls dice, or takes the faces of real ones. Whoever used real dice last finds their pad open. */
export function Throw({ label, count, sides, onFaces, off, order, children }: Props) {
  const [open, onToggle] = useTabState("Real dice", v.boolean(), false);
  const take = (faces: number[]) => onFaces(faces, true);
  return (
    <>
      <div class="throw">
        {children}
        <Button look="primary" off={off} onClick={() => onFaces(rollDice(count, sides), false)}>
          {label}
        </Button>
      </div>
      {count > 0 && !off && (
        <RealDice {...{ count, sides, open, onToggle }} subject={label} onFaces={take}>
          {order && <small>{order}</small>}
        </RealDice>
      )}
    </>
  );
}
