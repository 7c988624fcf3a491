import { rollDice } from "@common/rules/random";
import { Button } from "@common/ui/Button";
import { readRoll } from "../../rules/roll/reading";
import { firstThrow } from "../../rules/roll/steps";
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
    const plan = { ...clean.plan, focus, harder, widened };
    const next = { ...clean, distance: order.distance, plan };
    const fresh = readRoll(game, { actor: roll.actor, order: next, dice: {} });
    const { count, sides } = firstThrow(game.rules, fresh);
    if (close("apply-roll"))
      send({ type: "start-roll", by, order: next, faces: rollDice(count, sides) });
  };
  const drop = (
    <Button label="Drop the roll" onClick={() => close("drop-roll")}>
      Drop
    </Button>
  );
  if (reading.due) return <div class="throw roller__drop">{drop}</div>;
  return (
    <div class="throw roller__closing">
      <Button look="primary" onClick={() => close("apply-roll")}>
        {loose ? "New roll" : applyLabel}
      </Button>
      {loose ? !reading.reactive && <Button onClick={again}>Roll again</Button> : drop}
    </div>
  );
}
