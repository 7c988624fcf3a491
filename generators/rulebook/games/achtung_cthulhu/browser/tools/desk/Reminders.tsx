import { Button } from "@common/ui/Button";
import { targetOf } from "../../rules/desk/rolls";
import { dyingDice } from "../../rules/injuries";
import { ENDED } from "../../rules/ongoing";
import { Lasting } from "../harm/Lasting";
import type { FigureProps } from "./props";

/** Whatever must be remembered on a figure's next turn. */
export function Reminders({ game, campaign, send, figure }: FigureProps) {
  const { id, dying } = figure;
  return (
    <>
      <Lasting
        game={game}
        ongoing={figure.ongoing}
        target={figure.side === "foes" ? targetOf(game, campaign, figure) : undefined}
        onEnd={(slug) => send({ type: "set-effects", figure: id, changes: ENDED[slug] })}
        onBurn={(rounds, faces) => send({ type: "burn", figure: id, rounds, faces })}
      />
      {figure.countered && (
        <p class="reminder">
          <span>
            <strong>Used a Counterspell.</strong> No casting on its next turn.
          </span>
        </p>
      )}
      {dying > 0 && (
        <div class="reminder">
          <p>
            <strong>Dying.</strong> Rolls {dyingDice(game.rules, dying)} CD as the next turn ends:{" "}
            {game.rules.injuries.deadly_effects} effects kill.
          </p>
          <Button
            onClick={() => send({ type: "set-condition", figure: id, condition: "defeated" })}
          >
            Stabilised
          </Button>
        </div>
      )}
    </>
  );
}
