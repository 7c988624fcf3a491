import { rollDice } from "@common/rules/random";
import { nameIn } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { RealDice } from "@common/ui/RealDice";
import { saveWords } from "../../rules/live/favours";
import type { AtSeat } from "../../rules/live/state";
import { waitingRoll } from "../../rules/roll/record";
import type { SheetProps } from "../props";

/** The re-rolls and saves that allies have given this sheet. */
export function Favours(props: SheetProps) {
  const { rerolls, saves } = props.sheet.play.table;
  return (
    <>
      {rerolls.map((favour) => (
        <Reroll key={favour.id} {...props} favour={favour} />
      ))}
      {saves.map(({ id, why, track }) => (
        <section key={id} class="notice play-line" aria-label={why}>
          <span>
            <strong>{why}:</strong> you will {saveWords(track)}.
          </span>
          <Button onClick={() => props.send({ type: "decline-favour", favour: id })}>
            Decline
          </Button>
        </section>
      ))}
    </>
  );
}

function Reroll({ game, sheet, send, favour }: SheetProps & { favour: AtSeat["rerolls"][number] }) {
  const [{ id, why, move }, { dice }] = [favour, game.rules];
  const roll = waitingRoll(sheet.play, move);
  const ready = roll && !roll.rerolled;
  const take = (faces: number[], real = false) =>
    roll && send({ type: "take-reroll", favour: id, roll: roll.id, faces, real });
  return (
    <section class="notice stack" aria-label={why}>
      <p>
        <strong>{why}:</strong> you may re-roll {nameIn(game.moves, move)}.{" "}
        {!roll && "Roll it first, or undo its Apply."}
        {roll?.rerolled && "These dice are a re-roll already, so it waits for the next."}
      </p>
      <div class="row row--even">
        <Button onClick={() => send({ type: "decline-favour", favour: id })}>Decline</Button>
        <Button look="primary" off={!ready} onClick={() => take(rollDice(dice.count, dice.sides))}>
          Re-roll
        </Button>
      </div>
      {ready && (
        <RealDice label="Re-roll real dice" {...dice} onFaces={(faces) => take(faces, true)} />
      )}
    </section>
  );
}
