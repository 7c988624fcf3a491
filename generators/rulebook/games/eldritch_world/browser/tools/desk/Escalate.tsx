import { capitalised } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { whole } from "../../rules/live/harm";
import { LossForm } from "../campaign/LossForm";
import type { KeeperProps } from "../props";

export function Escalate(props: KeeperProps) {
  const { game, campaign, seated, send } = props;
  const { loss } = campaign.public;
  const move = Object.values(game.keeper_moves).find(({ buys }) => buys === "escalate");
  if (!move) return null;
  return (
    <details class="panel" open={loss ? true : undefined}>
      <summary>{seated.length > 0 ? "Send a loss, or Escalate" : move.name}</summary>
      {loss ? (
        <div class="stack">
          <p class="result" role="status">
            Tell {loss.who || "them"}: <strong>Escalate by {loss.spent}</strong>, so they lose{" "}
            {whole(game.rules, loss)} {capitalised(loss.track)}.
          </p>
          <Button onClick={() => send({ type: "told" })}>Done</Button>
        </div>
      ) : (
        <LossForm {...props} />
      )}
    </details>
  );
}
