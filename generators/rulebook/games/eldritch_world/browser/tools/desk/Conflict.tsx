import { Button } from "@common/ui/Button";
import { ItemDetails } from "@common/ui/ItemDetails";
import { SourceMark } from "@common/ui/SourceMark";
import { Stepper } from "@common/ui/Stepper";
import { Track } from "@common/ui/Track";
import { useChange } from "@common/ui/useChange";
import { useRef } from "preact/hooks";
import { arriving, fightOf, nameOf, namesOf } from "../../rules/desk/enemies";
import { enemyText } from "../../rules/roll/wording";
import { movesOf } from "../../rules/sheet/creation";
import { Adjust } from "../adventure/Adjust";
import { Reveal } from "../live/Reveal";
import { WholeMove } from "../MoveText";
import type { KeeperProps } from "../props";
import { Escalate } from "./Escalate";
import { Muster } from "./Muster";

export function Conflict(props: KeeperProps) {
  const { game, campaign } = props;
  const side = fightOf(game.rules, campaign);
  // The button that begins or ends a fight goes with it, and takes the Keeper's place on the page.
  const root = useRef<HTMLDivElement>(null);
  useChange(namesOf(campaign.gm.fighting), () => {
    if (!root.current?.offsetParent) return;
    root.current.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  return (
    <div class="stack" ref={root} tabIndex={-1}>
      {side ? <Fight {...props} side={side} /> : <Muster {...props} />}
      <Reveal {...props} />
      <Escalate {...props} />
      {side && <Adjust {...props} endures={side.endures} />}
      {side ? <Muster {...props} /> : <Beaten {...props} />}
    </div>
  );
}

type Side = NonNullable<ReturnType<typeof fightOf>>;

function Fight({ game, campaign, send, side, frame }: KeeperProps & { side: Side }) {
  const { fighting, wounds, shift } = campaign.gm;
  const kinds = [...new Set(fighting.flatMap(({ monster }) => game.monsters[monster ?? ""] ?? []))];
  const moves = [...new Set(kinds.flatMap((each) => movesOf(game, each)))];
  const mythos = fighting.some(({ type }) => type === "mythos");
  const dreadful = Object.values(game.moves).find(
    ({ type, bands }) =>
      type === "general" && Object.values(bands).some((band) => band.lose_sanity === "terror"),
  );
  const end = () => send({ type: "end-conflict" });
  return (
    <>
      <section class="stack" aria-label="The fight">
        <h3>{namesOf(fighting)}</h3>
        <p class="result">
          {frame.live ? "The enemy" : "Tell the table"}: <strong>{enemyText(side)}.</strong>
        </p>
        <Track
          label="Wounds"
          value={wounds}
          max={side.endures}
          note={shift.shrugs ? `It ignores ${shift.shrugs} from each hit.` : ""}
          verbs={["Remove", "Add"]}
          onChange={(_, by) => send({ type: "wound", by })}
        />
        <div class="result result--good" aria-live="polite">
          {side.won && (
            <p>
              <strong>Beaten.</strong>{" "}
              {fighting.some(({ type }) => type === "human") && "A human dies. "}
              {mythos &&
                `A monster dies or flees, as you like, and returns with ${game.rules.enemies.threat_per_defeat} less Threat.`}
            </p>
          )}
        </div>
        <Button look={side.won ? "primary" : undefined} onClick={end}>
          End the Conflict
        </Button>
        {dreadful && (
          <small class="muted">
            {mythos
              ? `A Mythos creature nearly always calls for ${dreadful.name}, once each. Avoid Build Dread on its 6-, which would then beat a 7–9. One who flees may come back once the others have acted.`
              : `Against people, a missed ${dreadful.name} costs ${game.rules.harm.default_terror} Sanity.`}{" "}
            {mythos && <SourceMark source="ruling" />}
          </small>
        )}
        {kinds.map((each) => (
          <ItemDetails key={each.id} item={each} />
        ))}
      </section>
      {moves.map((move) => (
        <WholeMove key={move.id} lead="Its Move:" move={move} />
      ))}
    </>
  );
}

function Beaten({ game, campaign, send }: KeeperProps) {
  const { beaten } = campaign.gm;
  if (beaten.length === 0) return null;
  return (
    <section class="stack" aria-label="Beaten this Chapter">
      <h3>Beaten this Chapter</h3>
      <div class="grid">
        {beaten.map(({ member, defeats }) => {
          const back = arriving(game.rules, campaign, member);
          return (
            <Stepper
              key={member.id}
              label={`${nameOf(member)} defeats`}
              value={defeats}
              note={back ? `Returns at Threat ${back.threat}` : "Out for the Chapter"}
              onChange={(to) => send({ type: "set-defeats", enemyId: member.id, defeats: to })}
            />
          );
        })}
      </div>
      <small class="muted">For a fresh creature of the same kind, set its defeats to 0.</small>
    </section>
  );
}
