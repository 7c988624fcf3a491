import { toggled } from "@common/rules/lists";
import { counted, plain } from "@common/rules/words";
import { Tick } from "@common/ui/Choice";
import { Stepper } from "@common/ui/Stepper";
import { Throw } from "@common/ui/Throw";
import { prolong } from "../../rules/magic";
import { priceOf } from "../../rules/prices";
import { type StrikeName, strikeDice } from "../../rules/roll/reading";
import { MOST_DICE } from "../../rules/roll/record";
import { buyOffPrice, resultOf, stressPrice } from "../../rules/roll/result";
import { challengeSides } from "../../rules/roll/steps";
import { purposeOf } from "../../rules/roll/subjects";
import type { SpellStats } from "../../types";
import { StressTypeChoice } from "../harm/StressTypeChoice";
import { PayWithThreat } from "../live/PayWithThreat";
import { Against } from "./Choices";
import { moraleLast, StressOdds } from "./Odds";
import { TheirSuccesses } from "./Opponent";
import { isLive, type RollBench } from "./props";

/** What can be bought or must be rolled before a waiting roll is applied. */
export function NextStep(props: RollBench) {
  const { game, roll, order, reading, field } = props;
  const { verdict, reactive, due } = reading;
  const { subject, opposition } = order;
  const open = !roll.dice.stress && !roll.dice.cost;
  const spending = verdict?.passed && verdict.maySpend && due !== "told";
  const purpose = purposeOf(subject);
  const eases =
    purpose === "shake-off" ? "Fatigue" : purpose === "catch-breath" && !order.ending && "stress";
  const mayCost = open && purpose !== "defence" && (!reactive || opposition === "none");
  const { recoil, pools } = resultOf(game, roll);
  return (
    <>
      {!order.against && <Against {...props} />}
      {reactive && order.told === null && isLive(props, order) && !order.secret && (
        <p class="roller__hint">They have been asked to resist, and their roll will arrive here.</p>
      )}
      {open && !order.answered && <TheirSuccesses {...props} />}
      {verdict && mayCost && !(verdict.passed && verdict.maySpend) && (
        <Tick {...field("atCost")}>Succeed at a cost, if the GM offers</Tick>
      )}
      {verdict && verdict.complications > 0 && (
        <Stepper
          label={`Complications bought off, at ${buyOffPrice(game, roll)} Threat each`}
          {...field("boughtOff")}
          value={Math.min(order.boughtOff, verdict.complications)}
          max={verdict.complications}
        />
      )}
      {spending && eases && (
        <Stepper label={`Momentum spent, each to remove 1 more ${eases}`} {...field("eased")} />
      )}
      {(due === "cost" || due === "stress") && <StrikeThrow {...props} pool={due} />}
      {spending && !due && subject.kind === "spell" && (
        <SpellSpends {...props} spell={subject.spell} />
      )}
      <PayWithThreat {...props} price={pools.owed} />
      {recoil && (
        <StressTypeChoice label="Backlash, as the GM picks" {...field("recoil")} value={recoil} />
      )}
    </>
  );
}

function StrikeThrow(props: RollBench & { pool: StrikeName }) {
  const { game, roll, reading, send, change, pool } = props;
  const strike = reading[pool];
  const key = pool === "stress" ? "boughtStress" : "boughtMorale";
  const [name, price, most] =
    pool === "stress"
      ? ["Bought CD", stressPrice(game, roll), game.spends["buy-challenge-dice"]?.limit]
      : ["Morale CD", priceOf(game, "spell-morale"), MOST_DICE];
  return (
    <>
      {strike && <StressOdds game={game} strike={strike} />}
      <Throw
        label={`Roll ${pool}`}
        order={moraleLast(strike)}
        count={strikeDice(strike)}
        sides={challengeSides(game.rules)}
        onFaces={(faces) => send({ type: "roll-stress", roll: roll.id, pool, faces })}
      >
        {reading.verdict?.maySpend && (
          <Stepper
            label={`${name}: ${price} Momentum each`}
            value={reading.bought[key]}
            max={most ?? MOST_DICE}
            onChange={(to) => change({ [key]: to })}
          />
        )}
      </Throw>
    </>
  );
}

function SpellSpends({ game, order, change, field, spell }: RollBench & { spell: SpellStats }) {
  const longer = `It lasts ${counted(prolong(game.rules, spell.rounds), "round")}, not ${spell.rounds}.`;
  return (
    <>
      {spell.rounds > 0 && (
        <Tick {...field("prolonged")}>
          <strong>{priceOf(game, "spell-duration")} Momentum:</strong> {longer}
        </Tick>
      )}
      {spell.spends.map(({ cost, text }, index) => (
        <Tick
          key={index}
          value={order.spends.includes(index)}
          onChange={() => change({ spends: toggled(order.spends, index) })}
        >
          <strong>{cost} Momentum:</strong> {plain(text)}
        </Tick>
      ))}
    </>
  );
}
