import { rollDice } from "@common/rules/random";
import { Button } from "@common/ui/Button";
import { firstDice, readRoll } from "../../rules/roll/reading";
import { sidesOf } from "../../rules/roll/steps";
import type { RollBench } from "./props";
import { cleanOrder } from "./set-up";

/** The ways to be done with a roll. A spell offers none until its cost is rolled. */
export function Closing(props: RollBench) {
  const { game, send, by, roll, order, reading, loose, applyLabel = "Apply" } = props;
  if (reading.cost && !roll.dice.cost) return null;
  const close = (type: "apply-roll" | "drop-roll") => send({ type, roll: roll.id });
  const again = () => {
    const clean = cleanOrder(props, order.subject, order);
    const { focus, harder, widened } = order.plan;
    const next = {
      ...clean,
      distance: order.distance,
      plan: { ...clean.plan, focus, harder, widened },
    };
    const fresh = readRoll(game, { actor: roll.actor, order: next, dice: {} });
    const faces = rollDice(
      firstDice(fresh),
      sidesOf(game.rules, fresh.active ? "active" : "stress"),
    );
    if (close("apply-roll")) send({ type: "start-roll", by, order: next, faces });
  };
  const drop = (
    <Button label="Drop the roll" onClick={() => close("drop-roll")}>
      Drop
    </Button>
  );
  if (reading.due) return <div class="roller__closing roller__closing--early">{drop}</div>;
  return (
    <div class="roller__closing">
      <Button look="primary" onClick={() => close("apply-roll")}>
        {loose ? "New roll" : applyLabel}
      </Button>
      {loose ? !reading.reactive && <Button onClick={again}>Roll again</Button> : drop}
    </div>
  );
}
