import { plain, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { fortuneBar, fortuneOf, mayBuy } from "../../rules/sheet/play";
import type { SheetProps } from "../props";
import { Counter } from "./parts";

export function Fortune(props: SheetProps) {
  const { game, character: who, send } = props;
  const { max, per_round, per_scene } = game.rules.fortune;
  const fortune = fortuneOf(game, who);
  const spends = Object.values(game.spends).filter(
    (spend) => spend.pool === "fortune" && slugOf(spend) !== "avoid-defeat",
  );
  const gain = game.gains["invoke-a-scar"];
  return (
    <details class="panel">
      <summary>Spend or earn Fortune</summary>
      <p aria-live="polite">
        {fortuneBar(game, who) ||
          `Spend ${per_round} a round in a fight, or ${per_scene} a scene outside one.`}{" "}
        The rollers offer it for dice, and mark it as the dice fall.
      </p>
      {spends.map((spend) => (
        <div class="play-line" key={spend.id}>
          <span>
            {spend.name} <small>{plain(spend.text)}</small>
          </span>
          <Button
            label={`Spend Fortune on ${spend.name}`}
            off={!mayBuy(game, who, spend)}
            onClick={() => send({ type: "spend-fortune", spend: slugOf(spend) })}
          >
            Spend
          </Button>
        </div>
      ))}
      {gain && (
        <div class="play-line">
          <span>
            {gain.name} <small>{plain(gain.text)}</small>
          </span>
          <Button
            label="Earn Fortune"
            off={fortune >= max}
            onClick={() => send({ type: "earn-fortune" })}
          >
            Earn
          </Button>
        </div>
      )}
      <div class="play-pair">
        <Counter {...props} count="fortune" />
      </div>
    </details>
  );
}
