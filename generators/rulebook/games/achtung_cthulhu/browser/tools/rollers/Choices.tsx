// The controls of a roll. Those that were paid for, or that counted out dice, lock as the dice fall.
import { withId } from "@common/rules/commands";
import { Button } from "@common/ui/Button";
import { Choice, Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { dicePrice } from "../../rules/prices";
import { isHazard, isTreatment } from "../../rules/roll/subjects";
import { PayWithThreat } from "../live/PayWithThreat";
import { AttackChoices } from "./AttackChoices";
import { Opponent } from "./Opponent";
import { type Bench, isLive } from "./props";
import { MoreOfSide, SideControls, sideOf } from "./SideControls";
import { Pairing, picksPairing, SubjectControls } from "./SubjectControls";
import { TargetControls } from "./TargetControls";

export function Against({ victims = [], order, reading, roll, change, field }: Bench) {
  const { subject } = order;
  const options = victims.map(({ id, name }) => [id, name] as const);
  if (victims.length > 0 && isTreatment(subject))
    return (
      <Choice label="Patient" {...field("against")} options={[...options, ["", "Someone else"]]} />
    );
  const aimed = subject.kind !== "counterspell" && !isHazard(subject);
  if (victims.length === 0 || !aimed || !(reading.stress || reading.reactive)) return null;
  return (
    <Choice
      label="Against"
      value={order.against}
      options={options}
      onChange={(against) => {
        const { target = {}, distance } = withId(victims, against) ?? {};
        // Until the dice fall, an empty distance follows the figures as they move.
        change({ against, target, ...(distance && { distance: roll ? distance.band : "" }) });
      }}
    />
  );
}

/** What most rolls need. */
export function Choices(bench: Bench) {
  const { game, order, roll } = bench;
  const { subject } = order;
  const side = sideOf(bench, "plan");
  return (
    <>
      <SubjectControls {...bench} />
      {(order.against || !roll || isTreatment(subject)) && <Against {...bench} />}
      {subject.kind === "attack" && <AttackChoices {...bench} weapon={subject.weapon} />}
      {side && <SideControls {...side} />}
      {!roll && <PayWithThreat {...bench} price={dicePrice(game, side?.setup.bought ?? 0)} />}
      {subject.kind === "test" && !isLive(bench, order) && <Opponent {...bench} />}
    </>
  );
}

export function MoreChoices(bench: Bench) {
  const { order, draft, roll, change, field } = bench;
  const { subject } = order;
  const side = sideOf(bench, "plan");
  const ranged = subject.kind === "attack" && subject.weapon.type === "ranged";
  return (
    <>
      {!bench.loose && draft.actor?.npc && (
        <Tick {...field("secret")}>
          Roll in secret{" "}
          <small>A live table sees only a hit on an agent, and any change in Threat.</small>
        </Tick>
      )}
      {!bench.loose && subject.kind === "test" && (subject.purpose ?? "opposed") === "opposed" && (
        <Tick
          value={subject.purpose === "opposed"}
          disabled={Boolean(roll)}
          onChange={(on) =>
            change({ subject: { ...subject, purpose: on ? "opposed" : null }, against: "" })
          }
        >
          Opposed
        </Tick>
      )}
      {!picksPairing(draft) && <Pairing {...bench} />}
      {bench.seat && order.against && (bench.reading.stress || bench.reading.reactive) && (
        <Button onClick={() => change({ against: "" })}>Aim at none of these</Button>
      )}
      {subject.kind === "attack" && <Tick {...field("prone")}>The target is prone</Tick>}
      {(ranged || subject.kind === "spell") && (
        <Tick {...field("engaged")}>
          {ranged ? "Another enemy has you in Reach" : "An enemy has you in Reach"}
        </Tick>
      )}
      {subject.kind === "spell" && (
        <Stepper label="Effects on a Counterspell against you" {...field("countered")} />
      )}
      {side && <MoreOfSide {...side} />}
      {(subject.kind !== "test" || isLive(bench, order)) && <Opponent {...bench} />}
      {subject.kind === "stress" && !roll && !order.against && (
        <TargetControls {...bench} which="stress" />
      )}
    </>
  );
}
