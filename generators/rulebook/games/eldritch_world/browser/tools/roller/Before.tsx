import { percent, signed, slugOf } from "@common/rules/words";
import { Throw } from "@common/ui/Throw";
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
  const [label, count] = move.roll ? ["Roll", game.rules.dice.count] : ["Use it", 0];
  const make = (faces: number[], real: boolean) =>
    send({ type: "make-move", move: slugOf(move), setup, faces, real });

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
        <Throw {...game.rules.dice} {...{ label, count }} off={Boolean(problem)} onFaces={make} />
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
