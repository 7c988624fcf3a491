import { rollDice } from "@common/rules/random";
import { joined } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Throw } from "@common/ui/Throw";
import { diceToRoll } from "../../rules/roll/plan";
import { readRoll, strikeDice } from "../../rules/roll/reading";
import { begin, firstThrow, sidesOf } from "../../rules/roll/steps";
import { moraleLast, Odds, StressOdds } from "./Odds";
import type { Bench } from "./props";

/** The odds, and the dice that begin a roll. */
export function FirstThrow({ game, send, by, order, reading, draft, seat }: Bench) {
  const { rules } = game;
  const { active, rolling, stress } = reading;
  const onFaces = (faces: number[]) => send({ type: "start-roll", by, order, faces });
  const dice = { ...firstThrow(rules, reading), onFaces };
  if (!active)
    return (
      <>
        {stress && order.subject.kind === "stress" && <StressOdds game={game} strike={stress} />}
        <Throw label={`Roll ${stress?.dice ?? 0} CD`} order={moraleLast(stress)} {...dice} />
      </>
    );
  // A GM with six foes to shoot, or a player at a live table, may not stop between the test and its stress.
  const rollBoth = () => {
    const faces = rollDice(dice.count, dice.sides);
    const roll = onFaces(faces);
    if (!roll || readRoll(game, begin(game, draft, faces)).due !== "stress") return;
    const struck = rollDice(strikeDice(stress), sidesOf(rules, "stress"));
    send({ type: "roll-stress", roll, pool: "stress", faces: struck });
  };
  const shoots = (draft.actor?.npc || seat) && order.subject.kind === "attack" && !reading.reactive;
  const pools = [active, rolling].map((side) => side && `${diceToRoll(side)}d${dice.sides}`);
  const others = joined(
    [active.helpers.length && "each helper's", rolling && "the opponent's"],
    ", then ",
  );
  return (
    <>
      <Odds rules={rules} active={active} rolling={rolling} />
      <Throw
        label={`Roll ${joined(pools, " against ")}`}
        order={others && `Yours, then ${others}.`}
        {...dice}
      >
        {shoots && !active.rerolls && <Button onClick={rollBoth}>Roll with stress</Button>}
        {active.difficulty === 0 && !rolling && (
          <Button onClick={() => onFaces([])}>Pass without rolling</Button>
        )}
      </Throw>
    </>
  );
}
