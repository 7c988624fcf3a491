import { withId } from "@common/rules/commands";
import { capitalised, joined } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { Stepper } from "@common/ui/Stepper";
import { Throw } from "@common/ui/Throw";
import { useEffect, useRef } from "preact/hooks";
import type { ToDesk } from "../../rules/live/letters";
import { defenceFor } from "../../rules/live/opposed";
import { consequences, harmWords, hitWords, working } from "../../rules/roll/hit-words";
import { waitingRoll } from "../../rules/roll/record";
import { challengeSides } from "../../rules/roll/steps";
import { land, moraleDice } from "../../rules/roll/strike";
import { SELF } from "../../rules/sheet/roll-commands";
import { type Play, targetOf } from "../../rules/sheet/state";
import { RESISTS } from "../../rules/stress";
import type { SheetProps } from "../props";
import { Steps } from "../rollers/Working";
import type { OfferProps } from "../sheet/parts";
import { ownFigure } from "./seat";

/** The rolls that this agent has yet to begin resisting. */
function callsOn({ table, sheet }: SheetProps) {
  if (!table) return [];
  const subject = waitingRoll(sheet.play.rolls, SELF)?.order.subject;
  const taken = [
    subject?.kind === "test" && subject.answers,
    ...(table.pending as ToDesk[]).map((each) => each.type === "agent-closes" && each.answer?.roll),
  ];
  const { calls, figures } = table.view.board;
  return calls
    .filter(({ roll, against }) => against === ownFigure(table)?.id && !taken.includes(roll))
    .map((call) => ({ ...call, foe: withId(figures, call.by)?.name }));
}

/** What other devices have sent, and this player must answer. */
export function Incoming(props: OfferProps & { rolling: boolean; answering?: string }) {
  const { game, sheet, send, open, rolling, answering } = props;
  const { hits, help, healing } = sheet.play;
  const calls = callsOn(props).filter(({ roll }) => roll !== answering);
  const root = useRef<HTMLDivElement>(null);
  const newest = `${hits.at(-1)?.id} ${calls.at(-1)?.roll} ${healing}`;
  // A roll in hand must stay under the finger.
  useEffect(() => {
    if (!rolling && hits.length + calls.length + healing > 0)
      root.current?.scrollIntoView({ block: "nearest" });
  }, [newest]);
  return (
    <div class="agent__incoming" ref={root} aria-live="polite">
      {hits.map((offer) => (
        <Hit key={offer.id} {...props} offer={offer} />
      ))}
      {calls.map((call) => (
        <div class="reminder" key={call.roll}>
          <p>
            <strong>{capitalised(joined([call.foe, call.name], ", "))}.</strong> It is an opposed
            test.
          </p>
          <Button look="primary" onClick={() => open({ subject: defenceFor(game, call) })}>
            Resist
          </Button>
        </div>
      ))}
      {healing > 0 && (
        <section class="notice roller roller--2d20" aria-label="Healing">
          <p class="roller__tell">
            <strong>You are being healed.</strong> Roll to see how much stress goes.
          </p>
          <Throw
            label={`Heal ${healing} CD`}
            count={healing}
            sides={challengeSides(game.rules)}
            onFaces={(faces) => send({ type: "accept-healing", faces })}
          />
        </section>
      )}
      {help.map(({ id, name, faces }) => (
        <div class="reminder" key={id}>
          <p>
            <strong>{name}</strong> helps your next test, and rolled {faces.join(", ")}.
          </p>
          <Button onClick={() => send({ type: "dismiss", id })}>Do without</Button>
        </div>
      ))}
    </div>
  );
}

function Hit({ game, character, send, offer }: SheetProps & { offer: Play["hits"][number] }) {
  const { id, name, hit, cover, morale } = offer;
  const target = { ...targetOf(game, character), cover, morale };
  const dice = moraleDice(hit.type, target);
  const [, key] = RESISTS[hit.type];
  const accept = (faces: number[]) => send({ type: "accept-hit", id, faces });
  return (
    <section class="problem roller roller--2d20" aria-label={`Hit: ${name}`}>
      <p class="roller__hint">
        {name}: hit for {hitWords(game, hit)}.
      </p>
      <p class="roller__tell">
        <strong>You take {harmWords(land(game.rules, hit, target))}</strong>
        {dice ? ", before your Morale dice. " : ". "}
        {consequences(game, hit, target).join(" ")}
      </p>
      <Throw
        sides={challengeSides(game.rules)}
        label={`Apply the hit${dice ? `, rolling ${dice} CD` : ""}`}
        count={dice}
        onFaces={accept}
      />
      <Fold name="Check or correct it">
        <Steps steps={working(game.rules, hit, target, [])} />
        <div class="play-pair">
          <Stepper
            label={capitalised(key)}
            value={offer[key]}
            onChange={(to) => send({ type: "shelter-from-hit", id, key, to })}
          />
          <Button onClick={() => send({ type: "dismiss", id })}>Dismiss the hit</Button>
        </div>
      </Fold>
    </section>
  );
}
