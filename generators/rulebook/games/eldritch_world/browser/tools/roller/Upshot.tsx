import { rollDice } from "@common/rules/random";
import { Button } from "@common/ui/Button";
import { report } from "../../rules/roll/report";
import { Apply } from "./Apply";
import { Figures } from "./Figures";
import { MissOptions } from "./MissOptions";
import { More } from "./More";
import { Picks } from "./Picks";
import { type RollProps, unanswered } from "./props";
import { Told } from "./Told";

/** A waiting roll: its choices, what they come to, and the tap that applies it. */
export function Upshot(props: RollProps) {
  const { game, roll, reading, send } = props;
  const told = report(props, reading);
  const forced = told.next.map((slug) => game.moves[slug]).find((each) => each?.roll);
  const again = () => {
    const setup = { ...roll.setup, circumstance: 0, penalty: 0, last: false };
    const faces = rollDice(game.rules.dice.count, game.rules.dice.sides);
    send({ type: "apply-roll", roll: roll.id });
    send({ type: "make-move", move: roll.move, setup, faces, real: false });
  };
  const theirs = (
    <>
      <MissOptions {...props} />
      <Figures {...props} />
    </>
  );
  return (
    <>
      <Picks {...props} />
      {unanswered(props) ? (
        <details>
          <summary>Wait for the Keeper, or enter their choice</summary>
          {theirs}
        </details>
      ) : (
        theirs
      )}
      <Told {...props} report={told} />
      <div class="move-roller__foot">
        <div class="throw">
          <Apply {...props} next={forced} primary={Boolean(roll.actor || forced)} />
          {!roll.actor && !forced && (
            <Button look="primary" onClick={again}>
              Roll again
            </Button>
          )}
        </div>
        <More key={`${roll.faces} ${roll.choices.instead}`} {...props} />
      </div>
    </>
  );
}
