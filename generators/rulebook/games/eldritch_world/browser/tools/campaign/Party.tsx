import { nameOf } from "@common/rules/campaign/state";
import { joined } from "@common/rules/words";
import { Stepper } from "@common/ui/Stepper";
import { fillIn } from "../../rules/record";
import { TRACKS } from "../../rules/sheet/play";
import { vitals } from "../../rules/sheet/text";
import type { KeeperProps } from "../props";

/** Each Investigator's tracks. A seat's follow its sheet, and the rest are the desk's own count. */
export function Party({ game, campaign: { roster }, send, seated }: KeeperProps) {
  if (roster.length === 0) return null;
  return (
    <section class="keeper__party" aria-label="Investigators">
      {roster.map(({ id, character }) => {
        const record = fillIn(game, character);
        if (seated.includes(id))
          return (
            <p class="play-line" key={id}>
              <strong>{nameOf(character, "Investigator")}</strong>
              <span>{joined([vitals(game, character), character.infected && "Infected"])}</span>
            </p>
          );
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
