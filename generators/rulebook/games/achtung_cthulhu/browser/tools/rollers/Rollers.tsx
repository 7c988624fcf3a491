import { Choice } from "@common/ui/Choice";
import { useState } from "preact/hooks";
import { type Subject, waitingRoll } from "../../rules/roll/record";
import { labelOf } from "../../rules/roll/subjects";
import type { RollerProps } from "./props";
import { Roller } from "./Roller";

type ChoiceProps = { subjects: Subject[]; value: number; onChange: (place: number) => void };

export function SubjectChoice({ subjects, ...choice }: ChoiceProps) {
  if (subjects.length < 2) return null;
  const options = subjects.map((subject, place) => [place, labelOf(subject)] as const);
  return <Choice label="What to roll" bare options={options} {...choice} />;
}

/** Everything that one figure can roll. A roll that waits must be finished first. */
export function Rollers({ subjects, ...props }: RollerProps & { subjects: Subject[] }) {
  const [place, setPlace] = useState(0);
  const waiting = waitingRoll(props.rolls, props.by);
  const subject = subjects[place] ?? subjects[0];
  return (
    <div class="rollers stack">
      {waiting ? (
        <p class="label">{labelOf(waiting.order.subject)}</p>
      ) : (
        <SubjectChoice subjects={subjects} value={place} onChange={setPlace} />
      )}
      {subject && <Roller key={props.by} {...props} subject={subject} />}
    </div>
  );
}
