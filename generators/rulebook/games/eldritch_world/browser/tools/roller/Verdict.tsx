import { plain } from "@common/rules/words";
import { Die } from "@common/ui/Die";
import { Rolled } from "@common/ui/Rolled";
import { SourceMark } from "@common/ui/SourceMark";
import { bandOf } from "../../rules/results";
import { diceWords } from "../../rules/roll/report";
import { bandLabel } from "../../rules/roll/wording";
import { MISS, MIXED, STRONG } from "../../rules/rolls";
import type { RollProps } from "./props";

const BANDS = {
  [STRONG]: ["good", "It goes well"],
  [MIXED]: ["mixed", "A mixed result"],
  [MISS]: ["bad", "A miss"],
};

/** The dice, the total and what the band says. */
export function Verdict(props: RollProps) {
  const { game, move, roll, reading } = props;
  const { rolled, instead } = reading;
  if (!rolled) return null;
  const [tone, meaning] = BANDS[rolled.band];
  const { dice, again } = diceWords(props, reading);
  return (
    <div class={`result result--${tone}`}>
      <Rolled turn={roll.turn} rerolls={roll.rerolled ? 1 : 0}>
        <div class="dice">
          {rolled.faces.map((face, index) => (
            <Die key={index} face={face} sides={game.rules.dice.sides} />
          ))}
          <p class="result__headline">
            Total {rolled.total} <small>{`${meaning} (${bandLabel(rolled.band)})`}</small>
          </p>
        </div>
        <p>
          <span class="muted">{`Rolled ${dice}.${again} `}</span>
          {instead
            ? `In place of the result: ${instead.name}. `
            : plain(bandOf(move, rolled.band).text)}
          {instead && "type" in instead && plain(instead.text)}{" "}
          {instead && <SourceMark source={instead.source} />}
        </p>
      </Rolled>
    </div>
  );
}
