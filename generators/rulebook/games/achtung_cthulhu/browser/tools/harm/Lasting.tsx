import { rollDice } from "@common/rules/random";
import { counted } from "@common/rules/words";
import { RealDice } from "@common/ui/RealDice";
import { ENDED } from "../../rules/ongoing";
import type { Target } from "../../rules/roll/actors";
import { challengeSides } from "../../rules/roll/steps";
import { persistentDice } from "../../rules/roll/strike";
import { pairing } from "../../rules/roll/subjects";
import type { AchtungCthulhu, Ongoing } from "../../types";
import { Reminder } from "./Reminder";

/** The sheet and the desk both take these. */
export type LastingCommand =
  | { type: "set-effects"; changes: Partial<Ongoing> }
  | { type: "burn"; rounds: number; faces: number[] };

interface Props {
  game: AchtungCthulhu;
  ongoing: Ongoing;
  /** Without one, Persistent stress is rolled on another device, and only counted down here. */
  target?: Target;
  send: (command: LastingCommand) => void;
}

/** A reminder for each effect that outlasts a hit, with the tap that moves it on. */
export function Lasting({ game, ongoing, target, send }: Props) {
  const { rules } = game;
  const { persistent_dice: dice, persistent_type: type, persistent_rounds: rounds } = ongoing;
  const [count, sides] = [persistentDice(ongoing, target ?? {}), challengeSides(rules)];
  const burn = (faces: number[]) => send({ type: "burn", rounds, faces });
  const end = (slug: "snare" | "stun") => () => send({ type: "set-effects", changes: ENDED[slug] });
  const real = target && (
    <RealDice count={count} sides={sides} onFaces={burn} label="Use real dice for Persistent" />
  );
  const roll = () => burn(target ? rollDice(count, sides) : []);
  return (
    <>
      {rounds > 0 && (
        <Reminder name="Persistent" tap={[target ? `Roll ${dice} CD` : "Rolled", roll]} more={real}>
          {dice} CD of {type} stress as the turn starts, for {counted(rounds, "more round")}.
        </Reminder>
      )}
      {ongoing.snare_difficulty > 0 && (
        <Reminder name="Snared" tap={["Freed", end("snare")]}>
          No {ongoing.snare_type} action but breaking free:{" "}
          {pairing(game, rules.effects[`${ongoing.snare_type}_snare_test`])}, difficulty{" "}
          {ongoing.snare_difficulty}.
        </Reminder>
      )}
      {ongoing.stunned && (
        <Reminder name="Stunned" tap={["Turn lost", end("stun")]}>
          The next turn is lost.
        </Reminder>
      )}
    </>
  );
}
