import { Tick } from "@common/ui/Choice";
import { Track } from "@common/ui/Track";
import { useTapOutside } from "@common/ui/useTapOutside";
import { useState } from "preact/hooks";
import { fillIn } from "../../rules/record";
import { TRACKS, type TrackName } from "../../rules/sheet/play";
import type { SheetProps } from "../props";
import { Count } from "./Count";

/** Health and Sanity stay at the top. A tap on either opens its controls, until a tap elsewhere. */
export function Vitals(props: SheetProps) {
  const { game, character: who, send } = props;
  const [open, setOpen] = useState<TrackName>();
  useTapOutside(".vitals", () => setOpen(undefined), ["pointerdown", "focusin"]);
  const record = fillIn(game, who);
  return (
    <div class="vitals">
      {TRACKS.map(([track, name]) => (
        <button
          key={track}
          type="button"
          class="button vitals__track"
          aria-expanded={open === track}
          style={{ "--full": `${(100 * record[track]) / record[`max_${track}`]}%` }}
          onClick={() => setOpen(open === track ? undefined : track)}
        >
          {name}{" "}
          <span>
            <strong>{record[track]}</strong>/{record[`max_${track}`]}
          </span>
        </button>
      ))}
      {TRACKS.filter(([track]) => track === open).map(([track, name]) => (
        <div class="vitals__controls panel play" key={track}>
          <Track
            label={name}
            value={record[track]}
            max={record[`max_${track}`]}
            note="Type any amount in the middle, then tap once."
            onChange={(_, by) => send({ type: "move-track", track, by })}
          />
          {track === "health" && <Treatment {...props} />}
        </div>
      ))}
    </div>
  );
}

/** What an ally's roll leaves on this record. */
function Treatment(props: SheetProps) {
  const { game, character: who, send } = props;
  const { health, max_health } = fillIn(game, who);
  const { infection_skill, infection_penalty } = game.rules.harm;
  const skill = game.rules.skills.find(({ id }) => id === infection_skill);
  const effect = `−${infection_penalty} ${skill?.short} until cured or at full Health`;
  return (
    <div class="play-pair">
      <Count {...props} what="healing_due" />
      <Tick
        value={who.infected}
        disabled={!who.infected && health >= max_health}
        onChange={(infected) => send({ type: "mark-infection", infected })}
      >
        Infected <small>{effect}</small>
      </Tick>
    </div>
  );
}
