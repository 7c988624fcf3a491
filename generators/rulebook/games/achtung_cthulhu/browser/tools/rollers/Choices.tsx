// The controls of a roll. Those that were paid for, or that counted out dice, lock as the dice fall.
import { Choice, Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { AttackChoices } from "./AttackChoices";
import { Opponent } from "./Opponent";
import type { Bench } from "./props";
import { MoreOfSide, SideControls } from "./SideControls";
import { Pairing, SubjectControls } from "./SubjectControls";
import { TargetControls } from "./TargetControls";

export function Against({ victims = [], order, reading, change }: Bench) {
  const { subject } = order;
  const aimed =
    subject.kind === "attack" ||
    subject.kind === "spell" ||
    (subject.kind === "stress" && !subject.hazard);
  if (victims.length === 0 || !aimed || !(reading.stress || reading.reactive)) return null;
  return (
    <Choice
      label="Against"
      value={order.against}
      options={victims.map(({ id, name }) => [id, name])}
      onChange={(against) =>
        change({ against, target: victims.find(({ id }) => id === against)?.target ?? {} })
      }
    />
  );
}

/** What most rolls need. */
export function Choices(bench: Bench) {
  const { order, reading, roll } = bench;
  const { subject } = order;
  return (
    <>
      <SubjectControls {...bench} />
      {(order.against || !roll) && <Against {...bench} />}
      {subject.kind === "attack" && <AttackChoices {...bench} weapon={subject.weapon} />}
      {reading.active && (
        <SideControls
          bench={bench}
          side="plan"
          setup={reading.active}
          worked={subject.kind !== "test"}
        />
      )}
      {subject.kind === "test" && <Opponent {...bench} />}
    </>
  );
}

export function MoreChoices(bench: Bench) {
  const { order, reading, draft, roll, change } = bench;
  const { subject } = order;
  const ranged = subject.kind === "attack" && subject.weapon.type === "ranged";
  return (
    <>
      {!draft.actor?.npc && <Pairing {...bench} />}
      {subject.kind === "attack" && (
        <Tick checked={order.prone} onChange={(prone) => change({ prone })}>
          The target is prone
        </Tick>
      )}
      {(ranged || subject.kind === "spell") && (
        <Tick checked={order.engaged} onChange={(engaged) => change({ engaged })}>
          {ranged ? "Another enemy has you in Reach" : "An enemy has you in Reach"}
        </Tick>
      )}
      {subject.kind === "spell" && (
        <Stepper
          label="Effects on a Counterspell against you"
          value={order.countered}
          onChange={(countered) => change({ countered })}
        />
      )}
      {reading.active && (
        <MoreOfSide
          bench={bench}
          side="plan"
          setup={reading.active}
          worked={subject.kind !== "test"}
        />
      )}
      {subject.kind !== "test" && <Opponent {...bench} />}
      {subject.kind === "stress" && !roll && !order.against && (
        <TargetControls bench={bench} which="stress" />
      )}
    </>
  );
}
