import { Choice } from "@common/ui/Choice";
import { Fold } from "@common/ui/Fold";
import type { Order } from "../../rules/roll/record";
import type { Bench } from "./props";
import { Rating } from "./Rating";
import { Difficulty, MoreOfSide, SideControls, sideOf } from "./SideControls";

const WAYS: [Order["opposition"], string][] = [
  ["rolled", "Roll here"],
  ["told", "Enter successes"],
  ["none", "Unopposed"],
];

export const TheirSuccesses = ({ order, reading, field }: Bench) =>
  reading.reactive && order.opposition === "told" ? (
    <Rating label="Their successes" from={0} {...field("told")} />
  ) : null;

/** The reactive side of an opposed test, which may be rolled on another device. */
export function Opponent(bench: Bench) {
  const { order, roll, field } = bench;
  const { opposition } = order;
  const side = sideOf(bench, "theirs");
  if (!side) return null;
  const ways = WAYS.filter(([way]) => !roll || (way === "rolled") === (opposition === "rolled"));
  return (
    <fieldset class="stack roller__step">
      <legend>Opponent</legend>
      <Choice label="Their roll" options={ways} {...field("opposition")} />
      {(roll?.dice.stress || roll?.dice.cost || order.answered) && <TheirSuccesses {...bench} />}
      {opposition === "told" && <Difficulty {...side} />}
      {opposition === "rolled" && (
        <>
          <SideControls {...side} />
          <Fold name="More for the opponent">
            <MoreOfSide {...side} />
          </Fold>
        </>
      )}
    </fieldset>
  );
}
