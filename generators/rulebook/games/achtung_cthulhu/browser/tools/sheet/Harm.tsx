import { entriesOf } from "@common/rules/sheet";
import { Button } from "@common/ui/Button";
import { Tick } from "@common/ui/Choice";
import { Remove } from "@common/ui/campaign/Remove";
import { Field } from "@common/ui/Field";
import { Fold } from "@common/ui/Fold";
import { Stepper } from "@common/ui/Stepper";
import { Throw } from "@common/ui/Throw";
import { useState } from "preact/hooks";
import { MOST_DICE } from "../../rules/roll/record";
import { challengeSides } from "../../rules/roll/steps";
import { HAZARD } from "../../rules/roll/subjects";
import { targetOf } from "../../rules/sheet/state";
import { LastingControls } from "../harm/LastingControls";
import { TakeHit } from "../harm/TakeHit";
import type { SheetProps } from "../props";
import { Counter, type OfferProps, Said } from "./parts";

export function Harm(props: OfferProps) {
  const { game, character: who, log, send, open } = props;
  return (
    <>
      <TakeHit
        game={game}
        target={targetOf(game, who)}
        onShelter={(count, by) => send({ type: "adjust", count, by })}
        onHit={(hit, morale) => send({ type: "take-hit", hit, morale })}
      />
      <Said log={log} after={["take-hit"]} />
      <Injuries {...props} />
      <div class="play-pair">
        <Counter {...props} count="fatigue" />
        <Counter {...props} count="morale_dice" />
      </div>
      <Button onClick={() => open({ subject: HAZARD })}>Roll a hazard's dice</Button>
      <Healing {...props} />
      <Fold class="panel" name="Mark harm by hand">
        <Counter {...props} count="stress" />
        <div class="row row--even">
          {(["physical", "mental"] as const).map((kind) => (
            <Button key={kind} onClick={() => send({ type: "add-injury", kind })}>
              Add a {kind} injury
            </Button>
          ))}
        </div>
        <LastingControls ongoing={who.ongoing} send={send} />
        <Button onClick={() => send({ type: "recover-fully" })}>
          Recover fully, if the GM agrees
        </Button>
      </Fold>
    </>
  );
}

function Injuries({ sheet, send }: SheetProps) {
  const injuries = entriesOf(sheet, "injuries");
  if (injuries.length === 0) return null;
  return (
    <fieldset class="stack">
      <legend>Injuries</legend>
      {injuries.map(({ id, entry }, index) => (
        <div class="row" key={id}>
          <Field
            label={`Injury ${index + 1}: ${entry.type}`}
            value={entry.name}
            placeholder="Describe it"
            onChange={(name) => send({ type: "describe-injury", id, name })}
          />
          <Tick
            value={entry.treated}
            onChange={(on) => send({ type: on ? "treat-injury" : "reopen-injury", id })}
          >
            <span class="visually-hidden">Injury {index + 1} </span>Treated
          </Tick>
          <Remove
            what={`injury ${index + 1}`}
            onClick={() => send({ type: "remove-injury", id })}
          />
        </div>
      ))}
      <small class="muted">
        A treated injury no longer widens your complication range, but counts towards defeat until
        the mission ends.
      </small>
    </fieldset>
  );
}

function Healing({ game, sheet, log, send }: SheetProps) {
  const [dice, setDice] = useState(game.rules.tests.usual_difficulty);
  return (
    <Fold class="panel" name="Be healed as a scene ends">
      <p>
        {sheet.play.tended
          ? "You have had this scene's Medicine test."
          : "You may receive one Medicine test. If it passes, tick an injury as treated, or roll here to heal stress."}
      </p>
      {!sheet.play.tended && (
        <Throw
          label={`Heal ${dice} CD`}
          count={dice}
          sides={challengeSides(game.rules)}
          onFaces={(faces) => send({ type: "heal", faces })}
        >
          <Stepper
            label="Healer's difficulty"
            value={dice}
            min={1}
            max={MOST_DICE}
            onChange={setDice}
          />
        </Throw>
      )}
      <Said log={log} after={["heal"]} />
    </Fold>
  );
}
