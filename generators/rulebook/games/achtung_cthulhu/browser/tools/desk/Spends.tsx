import { withId } from "@common/rules/commands";
import { counted, joined, plain, signed, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Fold } from "@common/ui/Fold";
import { PlayLine } from "@common/ui/PlayLine";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import type { Payer } from "../../rules/desk/pools";
import { dicePrice } from "../../rules/prices";
import type { Amount, Gain, Spend } from "../../types";
import type { DeskProps } from "./props";

const PAYERS: [payer: Payer, name: string, meaning: string][] = [
  ["pool", "The pool", "What the pool cannot cover is added as Threat."],
  ["threat", "Add Threat", "The agent adds Threat, and the pool is left alone."],
  ["npc", "An NPC", "An NPC spends your Threat."],
];

/** Every gain and spend of Momentum and Threat. */
export function Spends({ game, campaign, send, turn }: DeskProps) {
  const [payer, setPayer] = useState<Payer>("pool");
  const [named, setNamed] = useState(1);
  const spends = (pool: string) =>
    Object.values(game.spends).filter((spend) => spend.pool === pool);
  const gains = Object.values(game.gains).filter(({ pool }) => pool === "threat");

  /** A tile for each price. Where the rules give none, it takes the amount that the GM names. */
  const tiles = (item: Spend | Gain, amounts: Amount[], payer?: Payer) =>
    (amounts.length > 0 ? amounts : [{ amount: named, label: "as you name below" }]).map(
      ({ amount, label }) => {
        const args = { name: joined([item.name, amounts.length > 1 && label], ", "), amount };
        return (
          <Button
            key={`${item.id} ${amount} ${label}`}
            off={payer === "npc" && amount > campaign.public.threat}
            onClick={() =>
              send(payer ? { type: "spend", payer, ...args } : { type: "gain-threat", ...args })
            }
          >
            {item.name}{" "}
            <small>{joined([payer ? `Costs ${amount}` : signed(amount), label], ", ")}</small>
          </Button>
        );
      },
    );
  const prices = (spend: Spend) =>
    slugOf(spend) === "buy-d20s"
      ? spend.costs.map((_, at) => ({
          amount: dicePrice(game, at + 1),
          label: `for ${counted(at + 1, "die", "dice")}`,
        }))
      : spend.costs;
  const amount = (label: string) => (
    <Stepper label={label} value={named} min={1} onChange={setNamed} />
  );
  const momentumTiles = (when: Spend["when"], legend: string) => (
    <fieldset class="play-tiles">
      <legend>{legend}</legend>
      {spends("momentum")
        .filter((spend) => spend.when === when)
        .map((spend) => tiles(spend, prices(spend), payer))}
    </fieldset>
  );
  const suggested = withId(campaign.scenes, campaign.playing ?? "")?.spends ?? [];
  return (
    <>
      {suggested.length > 0 && (
        <fieldset class="play-tiles">
          <legend>Spend Threat in this scene</legend>
          {suggested.map(({ name, cost, text }) => (
            <Button
              key={name}
              off={cost > campaign.public.threat}
              onClick={() => send({ type: "spend", payer: "npc", name, amount: cost })}
            >
              {name} <small>{`Costs ${cost}. ${plain(text)}`}</small>
            </Button>
          ))}
        </fieldset>
      )}
      <Fold class="panel" name="Spend Momentum">
        <Choice
          label="Who pays"
          value={payer}
          options={PAYERS.map(([each, name]) => [each, name])}
          onChange={setPayer}
        />
        <small class="muted">{PAYERS.find(([each]) => each === payer)?.[2]}</small>
        {momentumTiles("any", "At any time")}
        {momentumTiles("conflict", "In a conflict")}
        {momentumTiles("spell", "On a spell")}
        {amount("Price that you name")}
      </Fold>
      <Fold class="panel" name="Gain Threat">
        <div class="play-tiles">{gains.map((gain) => tiles(gain, gain.amounts))}</div>
        {amount("Gain that you name")}
      </Fold>
      <Fold class="panel" name="Spend Threat">
        <div class="play-tiles">
          {spends("threat").map((spend) =>
            slugOf(spend) === "reinforcements" ? (
              <Button key={spend.id} onClick={() => turn("Fight")}>
                {spend.name} <small>priced as you add foes</small>
              </Button>
            ) : (
              tiles(spend, spend.costs, "npc")
            ),
          )}
        </div>
        {amount("Cost that you name")}
      </Fold>
      <details class="panel">
        <summary>What each one does</summary>
        {[...spends("momentum"), ...gains, ...spends("threat")].map((each) => (
          <PlayLine key={each.id} {...each} note={plain(each.text)} />
        ))}
      </details>
    </>
  );
}
