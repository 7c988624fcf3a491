import { DeskLayout } from "@common/ui/campaign/DeskLayout";
import { PoolStepper } from "@common/ui/PoolStepper";
import { POOLS, type Pool } from "../../rules/desk/pools";
import { Fight } from "./Fight";
import { Opening } from "./Opening";
import type { DeskProps } from "./props";
import { Scene } from "./Scene";
import { Spends } from "./Spends";

export function GmDesk(props: DeskProps) {
  const panels = {
    Fight: <Fight {...props} />,
    Scene: <Scene {...props} />,
    Spend: <Spends {...props} />,
  };
  // A GM who is reading out a scene must still be asked for the players and the opening Threat.
  const { campaign, frame } = props;
  const notices = (
    <>
      {frame.notices}
      {campaign.playing && !campaign.public.open && <Opening {...props} />}
    </>
  );
  return (
    <DeskLayout
      {...props}
      frame={{ ...frame, notices }}
      bar={<PoolBar {...props} />}
      columns={[panels]}
    />
  );
}

function PoolBar({ game, campaign, send }: DeskProps) {
  const pool = (pool: Pool, max?: number) => (
    <PoolStepper
      name={POOLS[pool]}
      value={campaign.public[pool]}
      max={max}
      onStep={(by) => send({ type: "nudge-pool", pool, by })}
    />
  );
  return (
    <div class="gm-bar">
      {pool("momentum", game.rules.momentum.max)}
      {pool("threat")}
    </div>
  );
}
