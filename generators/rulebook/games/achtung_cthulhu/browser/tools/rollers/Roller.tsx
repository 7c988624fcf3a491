import { Fold } from "@common/ui/Fold";
import { fieldsOf } from "@common/ui/fields";
import { useChange } from "@common/ui/useChange";
import { useRef } from "preact/hooks";
import { readRoll } from "../../rules/roll/reading";
import { closedRoll, type Order, type Subject, waitingRoll } from "../../rules/roll/record";
import { Choices, MoreChoices } from "./Choices";
import { Closing } from "./Closing";
import { FirstThrow } from "./FirstThrow";
import { NextStep } from "./NextStep";
import { Outcome } from "./Outcome";
import type { Bench, RollerProps } from "./props";
import { Summary } from "./Summary";
import { useSetUp } from "./set-up";
import { Working } from "./Working";

interface Props extends RollerProps {
  subject: Subject;
  /** Whether the last roll's summary is shown elsewhere. */
  forgets?: boolean;
}

/** Sets up a roll of the subject, or else carries on with the roll that is waiting. */
export function Roller({ subject, forgets, ...props }: Props) {
  const { game, rolls, by, send } = props;
  const [order, choose] = useSetUp(props, subject);
  const [roll, closed] = [waitingRoll(rolls, by), closedRoll(rolls)];
  const draft = roll ?? { actor: props.actor ?? null, order, dice: {} };
  const change = roll
    ? (changes: Partial<Order>) => send({ type: "correct-roll", roll: roll.id, changes })
    : choose;
  const reading = readRoll(game, draft);
  const field = fieldsOf(draft.order, change);
  const bench: Bench = { ...props, draft, order: draft.order, reading, roll, change, field };

  const root = useRef<HTMLDivElement>(null);
  useChange(`${roll?.id} ${reading.due}`, () => {
    // A correction is made further down, and must stay under the finger.
    if (
      root.current?.contains(document.activeElement) &&
      document.activeElement?.closest("details:not(.real-dice)")
    )
      return;
    const status = root.current?.querySelector<HTMLElement>("[role=status]");
    root.current?.querySelector(".throw")?.scrollIntoView({ block: "nearest" });
    if (roll) status?.scrollIntoView({ block: "nearest" });
    // The button that was tapped may have gone, and taken the focus with it.
    if (document.activeElement === document.body) status?.focus({ preventScroll: true });
  });

  return (
    <div class="roller roller--2d20" ref={root}>
      {!roll && (
        <>
          <Choices {...bench} />
          <FirstThrow {...bench} />
          <Fold name="More options" gist={order.secret ? "in secret" : ""}>
            <MoreChoices {...bench} />
          </Fold>
        </>
      )}
      {/* The live region is always in the page, so that what arrives in it is announced. */}
      <div role="status" tabIndex={-1}>
        {roll && <Outcome {...bench} roll={roll} />}
        {!roll && !forgets && closed?.by === by && <Summary {...props} roll={closed} />}
      </div>
      {roll && (
        <>
          <NextStep {...bench} roll={roll} />
          <Closing {...bench} roll={roll} />
          <Fold name="Correct the roll">
            <Choices {...bench} />
            <MoreChoices {...bench} />
          </Fold>
          <Working {...bench} />
        </>
      )}
    </div>
  );
}
