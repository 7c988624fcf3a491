import { withId } from "@common/rules/commands";
import { capitalised } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { usualLoss } from "../../rules/desk/enemies";
import { escalateLimit } from "../../rules/dread";
import { allSeated } from "../../rules/live/desk";
import { fillIn } from "../../rules/record";
import { TRACKS, type TrackName } from "../../rules/sheet/play";
import { useRosterChoice } from "../campaign/useRosterChoice";
import type { KeeperProps } from "./props";

export function Escalate(props: KeeperProps) {
  const { game, campaign, send } = props;
  const { loss } = campaign.public;
  const move = Object.values(game.keeper_moves).find(({ buys }) => buys === "escalate");
  // Seats are Escalated from their rolls.
  if (!move || (!loss && allSeated(props))) return null;
  return (
    <details class="panel" open={loss ? true : undefined}>
      <summary>{move.name}</summary>
      {loss ? (
        <div class="stack">
          <p class="keeper__tell" role="status">
            Tell {loss.who || "them"}: <strong>Escalate by {loss.spent}</strong>, so they lose{" "}
            {loss.base + loss.spent * game.rules.dread.escalate_per_dread} {capitalised(loss.track)}
            .
          </p>
          <Button onClick={() => send({ type: "told" })}>Done</Button>
        </div>
      ) : (
        <NewLoss {...props} />
      )}
    </details>
  );
}

function NewLoss(props: KeeperProps) {
  const [track, setTrack] = useState<TrackName>("health");
  const unseated = props.campaign.roster.filter(({ id }) => !props.seated.includes(id));
  const [entryId, chooser] = useRosterChoice(unseated, "Someone else");
  return (
    <div class="stack">
      {chooser}
      <Choice label="They are losing" value={track} options={TRACKS} onChange={setTrack} />
      <Figures key={`${track} ${entryId}`} {...props} track={track} entryId={entryId} />
    </div>
  );
}

/** For someone who is not on the roster, it asks what they have left. */
function Figures(props: KeeperProps & { track: TrackName; entryId: string }) {
  const { game, campaign, send, track, entryId } = props;
  const { rules } = game;
  const [asked, setAsked] = useState(rules[track].base);
  const [typed, setTyped] = useState<{ base: number; over: number }>();
  const [wanted, setWanted] = useState(1);
  const who = withId(campaign.roster, entryId)?.character;
  const now = who ? fillIn(game, who)[track] : asked;
  const correct = (to: number) =>
    who ? send({ type: "track", entryId, track, by: to - now }) : setAsked(to);
  const usual = usualLoss(rules, campaign, track);
  const base = typed?.over === usual ? typed.base : usual;
  const limit = escalateLimit(rules, now, base);
  const most = Math.min(limit, campaign.public.dread);
  const spent = Math.min(wanted, most);
  return (
    <>
      <div class="play-pair">
        <Stepper label={`Their ${capitalised(track)} now`} value={now} onChange={correct} />
        <Stepper
          label="Base loss"
          value={base}
          onChange={(to) => setTyped({ base: to, over: usual })}
        />
      </div>
      <p aria-live="polite">
        {base === 0
          ? "A loss of nothing cannot be raised."
          : `You may add at most ${limit} Dread: Escalating must leave them ${rules.dread.escalate_leaves} ${capitalised(track)}.`}
        {most < limit && ` The pool holds only ${most}.`}
      </p>
      {most > 0 && (
        <div class="play-pair">
          <Stepper label="Dread to add" value={spent} min={1} max={most} onChange={setWanted} />
          <Button
            look="primary"
            onClick={() => send({ type: "escalate", entryId, track, now, base, spent })}
          >
            Escalate to {base + spent * rules.dread.escalate_per_dread}
          </Button>
        </div>
      )}
    </>
  );
}
