import { withId } from "@common/rules/commands";
import { capitalised } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { usualLoss } from "../../rules/desk/enemies";
import { lossWords } from "../../rules/live/desk";
import { roomToEscalate } from "../../rules/live/harm";
import { SHOWN } from "../../rules/live/state";
import { fillIn } from "../../rules/record";
import { TRACKS, type TrackName } from "../../rules/sheet/play";
import { useRosterChoice } from "../campaign/useRosterChoice";
import type { KeeperProps } from "../desk/props";

/** What a live table adds to the Conflict panel. */
export function Seats(props: KeeperProps) {
  const { campaign, frame, seated, send } = props;
  const { fighting, waiting, table } = campaign.gm;
  return (
    <>
      {frame.live && fighting.length + waiting.length > 0 && (
        <Choice
          label="Of the enemy, the players see"
          value={table.shown}
          options={SHOWN.filter((each) => each !== "name" || fighting.length > 0).map((each) => [
            each,
            each === "nothing" ? "Nothing" : `Its ${each}`,
          ])}
          onChange={(shown) => send({ type: "reveal", shown })}
        />
      )}
      {seated.length > 0 && (
        <details class="panel">
          <summary>Send a loss to a sheet</summary>
          <Loss {...props} />
        </details>
      )}
    </>
  );
}

function Loss({ game, campaign, seated, send }: KeeperProps) {
  const [to, chooser] = useRosterChoice(campaign.roster.filter(({ id }) => seated.includes(id)));
  const [track, setTrack] = useState<TrackName>("health");
  const [typed, setTyped] = useState<{ base: number; over: string }>();
  const [wanted, setWanted] = useState(0);
  const who = withId(campaign.roster, to)?.character;
  if (!who) return null;
  const usual = usualLoss(game.rules, campaign, track);
  const base = typed?.over === `${track} ${usual}` ? typed.base : usual;
  const most = Math.min(
    roomToEscalate(game.rules, fillIn(game, who)[track], base),
    campaign.public.dread,
  );
  const harm = { track, base, spent: Math.min(wanted, most) };
  return (
    <div class="stack">
      {chooser}
      <Choice label="They lose" value={track} options={TRACKS} onChange={setTrack} />
      <div class="play-pair">
        <Stepper
          label={`${capitalised(track)} lost`}
          value={base}
          onChange={(base) => setTyped({ base, over: `${track} ${usual}` })}
        />
        <Stepper label="Dread to Escalate" value={harm.spent} max={most} onChange={setWanted} />
      </div>
      <Button
        look="primary"
        off={base + harm.spent === 0}
        onClick={() => send({ type: "harm", to, harm }) && setWanted(0)}
      >
        Send: lose {lossWords(game.rules, harm)}
      </Button>
      <small class="muted">
        To Escalate a loss that they have already applied, send only the Dread.
      </small>
    </div>
  );
}
