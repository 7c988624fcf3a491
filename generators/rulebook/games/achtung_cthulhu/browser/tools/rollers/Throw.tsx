import { rollDice } from "@common/rules/random";
import { useTabState } from "@common/store/tab-state";
import { Button } from "@common/ui/Button";
import type { FaceProps } from "@common/ui/FacePicker";
import { RealDice } from "@common/ui/RealDice";
import type { ComponentChildren } from "preact";
import * as v from "valibot";
import { challengeSides } from "../../rules/roll/steps";
import type { AchtungCthulhu } from "../../types";

interface Props extends Omit<FaceProps, "sides"> {
  game: AchtungCthulhu;
  label: string;
  /** Left out, they are Challenge Dice. */
  sides?: number;
  off?: boolean;
  /** The order in which real dice are entered, where it matters. */
  order?: string;
  /** More for the button's row, before it. */
  children?: ComponentChildren;
}

/** Rolls dice, or takes the faces of real ones. Whoever used real dice last finds their pad open. */
export function Throw({ game, label, order, off, children, ...dice }: Props) {
  const { count, sides = challengeSides(game.rules), onFaces } = dice;
  const [real, setReal] = useTabState("Real dice", v.boolean(), false);

  return (
    <>
      <div class="throw">
        {children}
        <Button look="primary" off={off} onClick={() => onFaces(rollDice(count, sides))}>
          {label}
        </Button>
      </div>
      {count > 0 && (
        <RealDice {...dice} sides={sides} subject={label} open={real} onToggle={setReal}>
          {order && <p class="muted roller__hint">{order}</p>}
        </RealDice>
      )}
    </>
  );
}
