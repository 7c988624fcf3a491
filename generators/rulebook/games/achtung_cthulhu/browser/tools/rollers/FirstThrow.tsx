import { rollDice } from "@common/rules/random";
import { joined, percent } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { contestOdds, stressOdds, successes, testOdds } from "../../rules/odds";
import { diceToRoll, type Setup } from "../../rules/roll/plan";
import { firstDice, readRoll, strikeDice } from "../../rules/roll/reading";
import { begin, sidesOf } from "../../rules/roll/steps";
import { moraleDice, type Strike } from "../../rules/roll/strike";
import { effectNames } from "../../rules/roll/working";
import { ratings, resistance } from "../../rules/stress";
import type { AchtungCthulhu, Rules } from "../../types";
import type { Bench } from "./props";
import { Throw } from "./Throw";

export const moraleLast = (strike?: Strike) =>
  strike && moraleDice(strike.type, strike.target) ? "The Morale dice come last." : undefined;

/** The odds, and the dice that begin a roll. */
export function FirstThrow({ game, send, by, order, reading, draft, seat }: Bench) {
  const { rules } = game;
  const { active, rolling, stress } = reading;
  const onFaces = (faces: number[]) => send({ type: "start-roll", by, order, faces });
  const dice = {
    count: firstDice(reading),
    sides: sidesOf(rules, active ? "active" : "stress"),
    onFaces,
  };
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

function Odds({ rules, active, rolling }: { rules: Rules; active: Setup; rolling?: Setup }) {
  const odds = testOdds(rules, active.pool, active.difficulty, active.helpers);
  const side = ({ pool, helpers, difficulty }: Setup) => ({
    successes: successes(rules, pool, helpers),
    difficulty,
  });
  const contest = rolling && contestOdds(side(active), side(rolling));
  const figures = [
    ["Target", active.pool.target],
    ["Difficulty", active.difficulty],
    contest ? ["Win", percent(contest.winning)] : ["Pass", percent(odds.passing)],
    ["Complication", percent(odds.complication)],
    ["Momentum", `${(contest || odds).momentum.toFixed(1)} avg`],
  ];
  return (
    <dl class="roller__odds">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function StressOdds({ game, strike }: { game: AchtungCthulhu; strike: Strike }) {
  const { rules } = game;
  const { dice, weapon, type, target } = strike;
  const odds = stressOdds(rules, dice, ratings(weapon), resistance(rules, type, target));
  return (
    <p class="roller__hint">
      <strong>{[`${dice} CD`, ...effectNames(game, weapon)].join(", ")}</strong>
      {`: ${odds.stress.toFixed(1)} stress on average, ${percent(odds.injury)} for ${rules.injuries.stress} or more`}
      {moraleLast(strike) ? ", before Morale." : "."}
    </p>
  );
}
