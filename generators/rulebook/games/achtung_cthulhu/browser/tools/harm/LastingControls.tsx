import { Tick } from "@common/ui/Choice";
import { fieldsOf } from "@common/ui/fields";
import { Stepper } from "@common/ui/Stepper";
import { MOST_DICE } from "../../rules/roll/record";
import type { Ongoing } from "../../types";
import type { LastingCommand } from "./Lasting";
import { StressTypeChoice } from "./StressTypeChoice";

type Props = { ongoing: Ongoing; send: (command: LastingCommand) => void };

/** Sets Stun, Snare and Persistent by hand. */
export function LastingControls({ ongoing, send }: Props) {
  const onChange = (changes: Partial<Ongoing>) => send({ type: "set-effects", changes });
  const field = fieldsOf(ongoing, onChange);
  return (
    <>
      <div class="play-pair">
        <Tick {...field("stunned")}>Stunned</Tick>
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
