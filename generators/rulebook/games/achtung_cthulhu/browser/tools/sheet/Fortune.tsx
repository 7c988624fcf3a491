import { plain, slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { PlayLine } from "@common/ui/PlayLine";
import { fortuneBar, fortuneOf, mayBuy } from "../../rules/sheet/play";
import type { SheetProps } from "../props";
import { Counter } from "./parts";

export function Fortune(props: SheetProps) {
  const { game, character: who, send } = props;
  const { max, per_round, per_scene } = game.rules.fortune;

  const full = fortuneOf(game, who) >= max;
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
        <PlayLine key={spend.id} name={spend.name} note={plain(spend.text)}>
          <Button
            label={`Spend Fortune on ${spend.name}`}
            off={!mayBuy(game, who, spend)}
            onClick={() => send({ type: "spend-fortune", spend: slugOf(spend) })}
          >
            Spend
          </Button>
        </PlayLine>
      ))}
      {gain && (
        <PlayLine name={gain.name} note={plain(gain.text)}>
          <Button label="Earn Fortune" off={full} onClick={() => send({ type: "earn-fortune" })}>
            Earn
          </Button>
        </PlayLine>
      )}
      <Counter {...props} count="fortune" />
    </details>
  );
}
