import { slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { lacking } from "../../rules/roll/reading";
import type { Move } from "../../types";
import { type RollProps, unanswered } from "./props";

/** Applies the roll, and opens the `next` Move. With no sheet it only puts the dice away. */
export function Apply(props: RollProps & { next?: Move; primary?: boolean }) {
  const { roll, reading, send, go, next, primary } = props;
  const problem = roll.actor && lacking(reading);
  const early = unanswered(props);
  const onward = next && `${roll.actor ? "Apply, then" : "Go on to"} ${next.name}`;
  return (
    <Button
      look={primary && !early ? "primary" : undefined}
      off={Boolean(problem)}
      onClick={() => send({ type: "apply-roll", roll: roll.id }) && next && go(slugOf(next))}
    >
      {(problem && early ? "Wait for the Keeper" : problem) ||
        onward ||
        (early && "Apply without the Keeper") ||
        (roll.actor ? "Apply" : "New roll")}
    </Button>
  );
}
