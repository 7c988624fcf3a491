import { withId } from "@common/rules/commands";
import { capitalised } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { usualLoss } from "../../rules/desk/enemies";
import { escalateLimit } from "../../rules/dread";
import { allSeated } from "../../rules/live/desk";
import { roomToEscalate, whole } from "../../rules/live/harm";
import { fillIn } from "../../rules/record";
import { TRACKS, type TrackName } from "../../rules/sheet/play";
import type { KeeperProps } from "../props";
import { useRosterChoice } from "./useRosterChoice";

/** A seat is sent its loss. For anyone else it only Escalates one, which is then told aloud. */
export function LossForm(props: KeeperProps) {
  const [track, setTrack] = useState<TrackName>("health");
  const [to, chooser] = useRosterChoice(
    props.campaign.roster,
    allSeated(props) ? "" : "Someone else",
  );
  return (
    <div class="stack">
      {chooser}
      <Choice label="They are losing" value={track} options={TRACKS} onChange={setTrack} />
      <Figures key={`${track} ${to}`} {...props} track={track} to={to} />
    </div>
  );
}

/** For someone who is not on the roster, it asks what they have left. */
function Figures(props: KeeperProps & { track: TrackName; to: string }) {
  const { game, campaign, send, track, to } = props;
  const [{ rules }, name, seated] = [game, capitalised(track), props.seated.includes(to)];
  const least = seated ? 0 : 1;
  const [asked, setAsked] = useState(rules[track].base);
  const [typed, setTyped] = useState<{ base: number; over: number }>();
  const [wanted, setWanted] = useState(0);
  const who = withId(campaign.roster, to)?.character;
  const now = who ? fillIn(game, who)[track] : asked;
  const correct = (figure: number) =>
    who ? send({ type: "track", entryId: to, track, by: figure - now }) : setAsked(figure);
  const usual = usualLoss(rules, campaign, track);
  const base = typed?.over === usual ? typed.base : usual;
  const limit = (seated ? roomToEscalate : escalateLimit)(rules, now, base);
  const most = Math.min(limit, campaign.public.dread);
  const harm = { track, base, spent: Math.min(Math.max(least, wanted), most) };
  const act = () =>
    send(seated ? { type: "harm", to, harm } : { type: "escalate", entryId: to, now, ...harm }) &&
    setWanted(0);
  return (
    <>
      <div class="play-pair">
        <Stepper label={`Their ${name} now`} value={now} disabled={seated} onChange={correct} />
        <Stepper
          label="Base loss"
          value={base}
          onChange={(base) => setTyped({ base, over: usual })}
        />
      </div>
      <p aria-live="polite">
        {base === 0 && !seated
          ? "A loss of nothing cannot be raised."
          : `You may add at most ${limit} Dread: Escalating must leave them ${rules.dread.escalate_leaves} ${name}.`}
        {most < limit && ` The pool holds only ${most}.`}
      </p>
      {most >= least && (
        <div class="play-pair">
          <Stepper
            label="Dread to add"
            value={harm.spent}
            min={least}
            max={most}
            onChange={setWanted}
          />
          <Button look="primary" off={whole(rules, harm) === 0} onClick={act}>
            {seated ? "Send a loss of" : "Escalate to"} {whole(rules, harm)}
          </Button>
        </div>
      )}
      {seated && (
        <small class="muted">To Escalate a loss that they have applied, set the base to 0.</small>
      )}
    </>
  );
}
