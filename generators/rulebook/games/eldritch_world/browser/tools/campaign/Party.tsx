import { nameOf } from "@common/rules/campaign/state";
import { Stepper } from "@common/ui/Stepper";
import { fillIn } from "../../rules/record";
import { TRACKS } from "../../rules/sheet/play";
import type { KeeperProps } from "../desk/props";

/** The desk's own count of each Investigator's tracks, by which it limits an Escalate. */
export function Party({ game, campaign: { roster }, send }: KeeperProps) {
  if (roster.length === 0) return null;
  return (
    <section class="keeper__party" aria-label="Investigators">
      {roster.map(({ id, character }) => {
        const record = fillIn(game, character);
        return (
          <fieldset key={id}>
            <legend>{nameOf(character, "Investigator")}</legend>
            {TRACKS.map(([track, name]) => (
              <Stepper
                key={track}
                label={`${name}, out of ${record[`max_${track}`]}`}
                value={record[track]}
                max={record[`max_${track}`]}
                onChange={(to) =>
                  send({ type: "track", entryId: id, track, by: to - record[track] })
                }
              />
            ))}
          </fieldset>
        );
      })}
    </section>
  );
}
