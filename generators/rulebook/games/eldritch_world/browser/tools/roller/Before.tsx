import { rollDice } from "@common/rules/random";
import { slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { RealDice } from "@common/ui/RealDice";
import { useState } from "preact/hooks";
import type { Setup } from "../../rules/roll/record";
import { begin, usualSetup } from "../../rules/roll/setup";
import { modifierOf, obstacle } from "../../rules/roll/stakes";
import type { RollerProps } from "./MoveRoller";
import { Odds } from "./Odds";
import { SetupFields } from "./Setup";

/** A Move's set-up, and the tap that makes it. */
export function Before({ game, seat, send, move, first }: RollerProps & { first?: Setup }) {
  const [changes, setChanges] = useState<Partial<Setup>>(first ?? {});
  const setup = { ...usualSetup(game, seat, move), ...changes };
  const attempt = begin(game, seat, move, setup);
  const problem = obstacle(attempt);
  const { count, sides } = game.rules.dice;
  const usedReal = seat.play.rolls.at(-1)?.real;
  const make = (faces: number[], real = false) =>
    send({ type: "make-move", move: slugOf(move), setup, faces, real });
  return (
    <>
      <SetupFields {...attempt} set={(change) => setChanges({ ...changes, ...change })} />
      {move.roll && <Odds rules={game.rules} modifier={modifierOf(attempt).modifier} />}
      {problem && (
        <p class="notice" role="alert">
          {problem}
        </p>
      )}
      <div class="move-roller__foot">
        <div class="row">
          <Button
            look="primary"
            off={Boolean(problem)}
            onClick={() => make(move.roll ? rollDice(count, sides) : [])}
          >
            {move.roll ? "Roll" : "Use it"}
          </Button>
        </div>
        {move.roll && !problem && (
          <RealDice {...game.rules.dice} open={usedReal} onFaces={(faces) => make(faces, true)} />
        )}
      </div>
    </>
  );
}
