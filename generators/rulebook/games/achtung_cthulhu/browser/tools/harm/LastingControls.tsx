import { Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { MOST_DICE } from "../../rules/roll/record";
import type { Ongoing } from "../../types";
import { StressTypeChoice } from "../rollers/TargetControls";

/** Sets Stun, Snare and Persistent by hand. */
export function LastingControls({
  ongoing,
  onChange,
}: {
  ongoing: Ongoing;
  onChange: (changes: Partial<Ongoing>) => void;
}) {
  return (
    <>
      <div class="roller__pairs">
        <Tick checked={ongoing.stunned} onChange={(stunned) => onChange({ stunned })}>
          Stunned
        </Tick>
        <Stepper
          label="Snare difficulty"
          value={ongoing.snare_difficulty}
          onChange={(snare_difficulty) => onChange({ snare_difficulty })}
        />
        <Stepper
          label="Persistent rounds"
          value={ongoing.persistent_rounds}
          onChange={(persistent_rounds) =>
            onChange({ persistent_rounds, persistent_dice: ongoing.persistent_dice || 1 })
          }
        />
        {ongoing.persistent_rounds > 0 && (
          <Stepper
            label="Persistent dice"
            value={ongoing.persistent_dice}
            min={1}
            max={MOST_DICE}
            onChange={(persistent_dice) => onChange({ persistent_dice })}
          />
        )}
      </div>
      {ongoing.snare_difficulty > 0 && (
        <StressTypeChoice
          label="Kind of Snare"
          value={ongoing.snare_type}
          onChange={(snare_type) => onChange({ snare_type })}
        />
      )}
      {ongoing.persistent_rounds > 0 && (
        <StressTypeChoice
          label="Persistent stress"
          value={ongoing.persistent_type}
          onChange={(persistent_type) => onChange({ persistent_type })}
        />
      )}
    </>
  );
}
