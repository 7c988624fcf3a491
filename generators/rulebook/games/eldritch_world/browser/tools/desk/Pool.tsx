import { plain, signed } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { PlayLine } from "@common/ui/PlayLine";
import { SourceMark } from "@common/ui/SourceMark";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { opening } from "../../rules/desk/pool";
import { afterClues } from "../../rules/dread";
import { allSeated } from "../../rules/live/desk";
import type { KeeperMove } from "../../types";
import { Penalise } from "../live/Penalise";
import type { KeeperProps } from "../props";
import { Ruled } from "./Ruled";

export function Pool(props: KeeperProps) {
  const { game, campaign, send, turn } = props;
  const listed = campaign.clues.some(({ found }) => !found);
  const [amount, setAmount] = useState(1);
  const moves = Object.values(game.keeper_moves);
  const misses = moves.filter(({ when }) => when === "miss");
  const aloud = !allSeated(props);
  const theirs = Object.values(game.moves).filter(({ on_use }) => aloud && on_use.dread !== 0);
  const change = (why: string, by: number, figure = signed(by)) => (
    <Button
      key={why}
      onClick={() => send({ type: "dread", why, [by < 0 ? "cost" : "gain"]: Math.abs(by) })}
    >
      {why} {figure}
    </Button>
  );
  return (
    <>
      {!campaign.public.open && <Opening {...props} />}
      <div class="row row--even">
        {listed && <Button onClick={() => turn("Story")}>Tick a listed Clue</Button>}
        {change(listed ? "Other Clue" : "Clue found", afterClues(game.rules, 0))}
        {aloud &&
          misses.map(({ name, effect }) => effect.dread !== 0 && change(name, effect.dread))}
      </div>
      {moves.map((move) => move.when === "spend" && <Spend key={move.id} {...props} move={move} />)}
      <Fold class="panel" name="Other gains and spends">
        <div class="row row--even">
          <Stepper label="Amount of Dread" value={amount} min={1} onChange={setAmount} />
          {change("Gain", amount, `${amount}`)}
          {change("Spend", -amount, `${amount}`)}
        </div>
        {theirs.length > 0 && <p class="muted">When an Actor uses one of these Moves:</p>}
        <div class="row row--even">
          {theirs.map(({ name, on_use }) => change(name, on_use.dread))}
        </div>
      </Fold>
      <details class="panel">
        <summary>On a 6-, do one of these</summary>
        <p>Give the Move's own result, or else:</p>
        {misses.map((each) => (
          <PlayLine key={each.id} {...each} note={plain(each.text)} />
        ))}
        <Ruled game={game} slug="one-consequence" />
      </details>
    </>
  );
}

function Opening({ game: { rules }, campaign, send }: KeeperProps) {
  const { players, chapter } = campaign.public;
  return (
    <div class="panel stack keeper__opening">
      <p>
        Chapter {chapter} opens with {rules.dread.per_player} Dread for each player, and you count
        as one.
      </p>
      <div class="row row--even">
        <Stepper
          label="Players, with the Keeper"
          value={players}
          min={1}
          onChange={(count) => send({ type: "count-players", players: count })}
        />
        <Button look="primary" onClick={() => send({ type: "open-pool" })}>
          Open the pool at {opening(rules, campaign)}
        </Button>
      </div>
    </div>
  );
}

/** Escalating and bringing in an enemy have the Conflict panel. */
function Spend({ move, ...props }: KeeperProps & { move: KeeperMove }) {
  const { name, buys, cost } = move;
  if (buys && buys !== "penalty") return null;
  const pay = (why: string, cost: number) =>
    props.send({ type: "dread", why, cost, gain: move.effect.dread });
  return (
    <fieldset>
      <legend>
        {buys ? `${name}, before the roll` : name} <SourceMark source={move.source} />
      </legend>
      <div class="row row--even">
        {buys ? (
          <Penalise {...props} aloud={(dread) => pay(`Tell them “Penalty ${dread}”`, dread)} />
        ) : (
          <Button off={cost > props.campaign.public.dread} onClick={() => pay(name, cost)}>
            Spend {cost}
          </Button>
        )}
      </div>
      <small class="muted">{plain(move.text)}</small>
    </fieldset>
  );
}
