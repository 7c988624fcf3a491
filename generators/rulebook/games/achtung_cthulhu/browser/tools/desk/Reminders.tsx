import { targetOf } from "../../rules/desk/rolls";
import { dyingDice } from "../../rules/injuries";
import { Lasting } from "../harm/Lasting";
import { Reminder } from "../harm/Reminder";
import type { FigureProps } from "./props";

/** Whatever must be remembered on a figure's next turn. */
export function Reminders({ game, campaign, send, figure }: FigureProps) {
  const { id, dying } = figure;
  const stabilise = () => send({ type: "set-condition", figure: id, condition: "defeated" });
  return (
    <>
      <Lasting
        game={game}
        ongoing={figure.ongoing}
        target={figure.side === "foes" ? targetOf(game, campaign, figure) : undefined}
        send={(command) => send({ ...command, figure: id })}
      />
      {figure.countered && (
        <Reminder name="Used a Counterspell">No casting on its next turn.</Reminder>
      )}
      {dying > 0 && (
        <Reminder name="Dying" tap={["Stabilised", stabilise]}>
          Rolls {dyingDice(game.rules, dying)} CD as the next turn ends:{" "}
          {game.rules.injuries.deadly_effects} effects kill.
        </Reminder>
      )}
    </>
  );
}
