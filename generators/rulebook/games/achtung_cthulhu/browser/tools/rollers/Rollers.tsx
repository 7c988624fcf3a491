import { Choice } from "@common/ui/Choice";
import { useState } from "preact/hooks";
import { type Subject, waitingRoll } from "../../rules/roll/record";
import { labelOf } from "../../rules/roll/subjects";
import type { RollerProps } from "./props";
import { Roller } from "./Roller";

export function SubjectChoice(props: {
  subjects: Subject[];
  value: number;
  onChange: (place: number) => void;
}) {
  if (props.subjects.length < 2) return null;
  const options = props.subjects.map((subject, place) => [place, labelOf(subject)] as const);
  return (
    <Choice label="What to roll" options={options} value={props.value} onChange={props.onChange} />
  );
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
