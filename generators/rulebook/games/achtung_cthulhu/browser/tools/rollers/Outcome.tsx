import { sum } from "@common/rules/sum";
import { joined } from "@common/rules/words";
import { Rolled } from "@common/ui/Rolled";
import { consequences } from "../../rules/roll/hit-words";
import { fallen, type StrikeName } from "../../rules/roll/reading";
import { purposeOf } from "../../rules/roll/subjects";
import { contestWords, headline, strikeHeadline } from "../../rules/roll/words";
import { ChallengeDice } from "./ChallengeDice";
import type { RollBench } from "./props";
import { SideDice } from "./SideDice";
import { Summary } from "./Summary";

/** Each phrase stays whole when the line wraps. */
const Headline = ({ words }: { words: string }) => (
  <p class="result__headline">
    {words.match(/[^,]+,? ?/g)?.map((phrase) => (
      <span key={phrase}>{phrase}</span>
    ))}
  </p>
);

/** The dice on the table, and what they come to. */
export function Outcome(props: RollBench) {
  const { roll, order, reading, loose } = props;
  const { verdict, due } = reading;
  const { subject } = order;
  const undecided = due === "told" || purposeOf(subject) === "defence";
  const tone =
    verdict && !undecided && (verdict.passed ? (verdict.complications ? "mixed" : "good") : "bad");
  const melee = subject.kind === "attack" && subject.weapon.type === "melee";
  const notes = joined(
    [
      contestWords(reading),
      melee &&
        verdict?.contest?.winner === "reactive" &&
        "The defender may inflict their own weapon's stress, or move within Close range.",
      purposeOf(subject) === "defence" &&
        verdict?.passed &&
        "If the attacker passed too, you need more Momentum than they have, and keep only the difference.",
      order.atCost && verdict?.passed && !verdict.maySpend && "No Momentum may be spent on it.",
      subject.kind === "spell" &&
        verdict?.complications &&
        "A miscast should be spectacular, but never turns a pass into a failure.",
    ],
    " ",
  );
  const paid = props.seat?.answerTo(roll.id);
  const rerolls = sum(Object.values(roll.dice).map((thrown) => thrown?.rerolls ?? 0));
  return (
    <div class={tone ? `result result--${tone}` : "result"}>
      <Rolled turn={loose ? roll.turn : 1} rerolls={loose ? rerolls : 0}>
        {verdict && <Headline words={headline(roll, reading)} />}
        {/* The d20s stand once other dice follow them, and give up their room. */}
        {!roll.dice.stress && !roll.dice.cost && (
          <>
            <SideDice {...props} pool="active" />
            <SideDice {...props} pool="reactive" />
            {notes && <p class="roller__hint">{notes}</p>}
          </>
        )}
        <StrikeDice {...props} pool="cost" />
        <StrikeDice {...props} pool="stress" />
        {paid && <p class="roller__hint">{paid}</p>}
        {!due && <Summary {...props} />}
      </Rolled>
    </div>
  );
}

function StrikeDice(props: RollBench & { pool: StrikeName }) {
  const { game, roll, reading, pool } = props;
  const dice = fallen(game, roll, reading, pool);
  if (!dice) return null;
  const besides = consequences(game, dice.hit, dice.target);
  return (
    <>
      <Headline words={strikeHeadline(game, roll, reading, pool)} />
      <ChallengeDice {...props} faces={dice.faces} />
      {dice.morale.length > 0 && <p class="roller__hint">Morale dice: {dice.morale.join(", ")}.</p>}
      {besides.length > 0 && <p class="roller__hint">{besides.join(" ")}</p>}
    </>
  );
}
