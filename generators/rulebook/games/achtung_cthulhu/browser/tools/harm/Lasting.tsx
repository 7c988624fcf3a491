import { rollDice } from "@common/rules/random";
import { counted } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { RealDice } from "@common/ui/RealDice";
import type { Target } from "../../rules/roll/figures";
import { challengeSides } from "../../rules/roll/steps";
import { moraleDice } from "../../rules/roll/strike";
import { pairing } from "../../rules/roll/subjects";
import type { AchtungCthulhu, Ongoing } from "../../types";

interface Props {
  game: AchtungCthulhu;
  ongoing: Ongoing;
  /** Without one, Persistent stress is rolled on another device, and only counted down here. */
  target?: Target;
  onEnd: (effect: "snare" | "stun") => void;
  /** With the rounds that were left, and the dice for this one. */
  onBurn: (rounds: number, faces: number[]) => void;
}

/** A reminder for each effect that outlasts a hit, with the tap that moves it on. */
export function Lasting({ game, ongoing, target, onEnd, onBurn }: Props) {
  const { rules } = game;
  const { persistent_dice: dice, persistent_type: type, persistent_rounds: rounds } = ongoing;
  const [count, sides] = [dice + moraleDice(type, target ?? {}), challengeSides(rules)];
  const burn = (faces: number[]) => onBurn(rounds, faces);
  const end = (effect: "snare" | "stun", label: string) => (
    <Button onClick={() => onEnd(effect)}>{label}</Button>
  );
  return (
    <>
      {rounds > 0 && (
        <div class="reminder">
          <p>
            <strong>Persistent.</strong> {dice} CD of {type} stress as the turn starts, for{" "}
            {counted(rounds, "more round")}.
          </p>
          {target ? (
            <Button onClick={() => burn(rollDice(count, sides))}>Roll {dice} CD</Button>
          ) : (
            <Button onClick={() => burn([])}>Rolled</Button>
          )}
          {target && (
            <RealDice
              count={count}
              sides={sides}
              onFaces={burn}
              label="Use real dice for Persistent"
            />
          )}
        </div>
      )}
      {ongoing.snare_difficulty > 0 && (
        <div class="reminder">
          <p>
            <strong>Snared.</strong> No {ongoing.snare_type} action but breaking free:{" "}
            {pairing(game, rules.effects[`${ongoing.snare_type}_snare_test`])}, difficulty{" "}
            {ongoing.snare_difficulty}.
          </p>
          {end("snare", "Freed")}
        </div>
      )}
      {ongoing.stunned && (
        <div class="reminder">
          <p>
            <strong>Stunned.</strong> The next turn is lost.
          </p>
          {end("stun", "Turn lost")}
        </div>
      )}
    </>
  );
}
