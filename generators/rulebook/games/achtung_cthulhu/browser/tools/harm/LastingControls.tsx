import { Tick } from "@common/ui/Choice";
import { fieldsOf } from "@common/ui/fields";
import { Stepper } from "@common/ui/Stepper";
import { MOST_DICE } from "../../rules/roll/record";
import type { Ongoing } from "../../types";
import { StressTypeChoice } from "./StressTypeChoice";

type Props = { ongoing: Ongoing; onChange: (changes: Partial<Ongoing>) => void };

/** Sets Stun, Snare and Persistent by hand. */
export function LastingControls({ ongoing, onChange }: Props) {
  const field = fieldsOf(ongoing, onChange);
  return (
    <>
      <div class="roller__pairs">
        <Tick checked={ongoing.stunned} onChange={(stunned) => onChange({ stunned })}>
          Stunned
        </Tick>
        <Stepper label="Snare difficulty" {...field("snare_difficulty")} />
        <Stepper
          label="Persistent rounds"
          value={ongoing.persistent_rounds}
          onChange={(persistent_rounds) =>
            onChange({ persistent_rounds, persistent_dice: ongoing.persistent_dice || 1 })
          }
        />
        {ongoing.persistent_rounds > 0 && (
          <Stepper label="Persistent dice" {...field("persistent_dice")} min={1} max={MOST_DICE} />
        )}
      </div>
      {ongoing.snare_difficulty > 0 && (
        <StressTypeChoice label="Kind of Snare" {...field("snare_type")} />
      )}
      {ongoing.persistent_rounds > 0 && (
        <StressTypeChoice label="Persistent stress" {...field("persistent_type")} />
      )}
    </>
  );
}
