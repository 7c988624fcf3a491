import { fieldsOf } from "@common/ui/fields";
import { MOST_DICE } from "../../rules/roll/record";
import type { Of } from "../../rules/roll/subjects";
import type { AchtungCthulhu } from "../../types";
import { StressTypeChoice } from "../harm/StressTypeChoice";
import { EffectPicker } from "./EffectPicker";
import { Rating } from "./Rating";

type Pool = Of<"stress">;
type Props = { game: AchtungCthulhu; value: Pool; onChange: (to: Pool) => void; locked?: boolean };

export function StressPool({ game, value, onChange, locked }: Props) {
  const field = fieldsOf(value, (changes) => onChange({ ...value, ...changes }));
  return (
    <>
      <Rating
        label="Challenge Dice"
        from={1}
        min={1}
        max={MOST_DICE}
        {...field("dice")}
        disabled={locked}
      />
      <StressTypeChoice label="Kind of stress" {...field("type")} />
      <EffectPicker game={game} label="Effects" {...field("effects")} />
    </>
  );
}
