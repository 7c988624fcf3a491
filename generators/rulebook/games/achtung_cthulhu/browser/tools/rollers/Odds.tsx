import { percent } from "@common/rules/words";
import { contestOdds, stressOdds, successes, testOdds } from "../../rules/odds";
import { effectNames } from "../../rules/roll/hit-words";
import type { Setup } from "../../rules/roll/plan";
import { moraleDice, type Strike } from "../../rules/roll/strike";
import { ratings, resistance } from "../../rules/stress";
import type { AchtungCthulhu, Rules } from "../../types";

export const moraleLast = (strike?: Strike) =>
  strike && moraleDice(strike.type, strike.target) ? "The Morale dice come last." : undefined;

export function Odds({ rules, active, rolling }: { rules: Rules; active: Setup; rolling?: Setup }) {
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
