import { rollDice } from "@common/rules/random";
import { percent, signed, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { RealDice } from "@common/ui/RealDice";
import { useState } from "preact/hooks";
import { bandWays } from "../../rules/odds";
import type { Setup } from "../../rules/roll/record";
import { type Attempt, begin, usualSetup } from "../../rules/roll/setup";
import { modifierOf, obstacle } from "../../rules/roll/stakes";
import { bandLabel } from "../../rules/roll/wording";
import { BANDS } from "../../rules/rolls";
import type { RollerProps } from "./props";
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
  const roll = () => make(move.roll ? rollDice(count, sides) : []);
  return (
    <>
      <SetupFields {...attempt} set={(change) => setChanges({ ...changes, ...change })} />
      {move.roll && <Odds {...attempt} />}
      {problem && (
        <p class="notice" role="alert">
          {problem}
        </p>
      )}
      <div class="move-roller__foot">
        <div class="row row--even">
          <Button look="primary" off={Boolean(problem)} onClick={roll}>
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

function Odds(attempt: Attempt) {
  const { modifier } = modifierOf(attempt);
  const { ways, rolls } = bandWays(attempt.game.rules, modifier);
  return (
    <figure class="move-roller__odds">
      <figcaption>Odds at {signed(modifier)}</figcaption>
      {BANDS.map((band) => (
        <p key={band}>
          {bandLabel(band)} <strong>{percent(ways[band] / rolls)}</strong>{" "}
          <small>{`${ways[band]} in ${rolls}`}</small>
        </p>
      ))}
    </figure>
  );
}
