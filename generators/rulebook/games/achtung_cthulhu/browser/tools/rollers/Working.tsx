import { Fold } from "@common/ui/Fold";
import { working } from "../../rules/roll/hit-words";
import { fallen, STRIKES } from "../../rules/roll/reading";
import { rollLine } from "../../rules/roll/words";
import { type Bench, isLive } from "./props";
import { TargetControls } from "./TargetControls";

export const Steps = ({ steps }: { steps: string[] }) => (
  <ul class="roller__working">
    {steps.map((step) => (
      <li key={step}>{step}</li>
    ))}
  </ul>
);

/** The resistance that Challenge Dice meet, and each step from their faces to the injuries. */
export function Working(bench: Bench) {
  const { game, draft, order, reading, loose } = bench;

  const pools = STRIKES.filter(
    (pool) => reading[pool] && (pool === "cost" || reading.verdict?.passed !== false),
  );
  if (pools.length === 0 || order.subject.kind === "counterspell") return null;
  return (
    <Fold name="Resistance and working" open={loose}>
      {pools.map((pool) => {
        const dice = fallen(game, draft, reading, pool);
        return (
          <div key={pool} class="stack">
            {(pool === "cost" || !isLive(bench, order)) && (
              <TargetControls {...bench} which={pool} />
            )}
            {dice && <Steps steps={working(game.rules, dice.hit, dice.target, dice.morale)} />}
          </div>
        );
      })}
      <p class="muted roller__hint">{rollLine(game, draft)}</p>
    </Fold>
  );
}
