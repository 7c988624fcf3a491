import { capitalised } from "@common/rules/words";
import { Choice } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";

interface Props {
  figure: "threat" | "terror";
  /** null until the Keeper has given it. */
  value: number | null;
  /** When it is not the enemy's own. */
  hint?: string;
  onChange: (value: number) => void;
}

export const FIGURES = Array.from({ length: 12 }, (_, at) => [at + 1, at + 1] as const);

/** A figure that the Keeper gives: one tap at first, and then a stepper for any other. */
export function EnemyFigure({ figure, value, hint, onChange }: Props) {
  const name = capitalised(figure);
  if (value !== null) return <Stepper label={name} value={value} note={hint} onChange={onChange} />;
  const label = `${name}: ask the Keeper${hint ? ` (${hint})` : ""}`;
  return (
    <div class="move-roller__figure">
      <Choice<number> label={label} value={undefined} options={FIGURES} onChange={onChange} />
    </div>
  );
}
