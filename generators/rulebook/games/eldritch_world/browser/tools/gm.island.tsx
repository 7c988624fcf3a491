import { Campaigns } from "@common/ui/campaign/Campaigns";
import type { CampaignKit } from "@common/ui/campaign/kit";
import type { KeeperCommand } from "../rules/desk/commands";
import type { KeeperParts } from "../rules/desk/state";
import { viewOf } from "../rules/live/board";
import { fillIn } from "../rules/record";
import type { EldritchWorld } from "../types";
import { EnemyForm } from "./campaign/EnemyForm";
import { SAVED } from "./campaign/saved";
import { KeepersDesk } from "./desk/KeepersDesk";

const kit: CampaignKit<EldritchWorld, KeeperParts, KeeperCommand> = {
  ...SAVED,
  words: { plot: "mystery", character: "Investigator", foe: "enemy" },
  ground: false,
  figures(game, who) {
    const { health, max_health, sanity, max_sanity } = fillIn(game, who);
    return `Health ${health}/${max_health} · Sanity ${sanity}/${max_sanity}`;
  },
  bestiary: (game) =>
    Object.entries(game.monsters).flatMap(([slug, { name, threat }]) =>
      threat === null ? [] : { slug, name },
    ),
  FoeForm: EnemyForm,
  viewOf,
  Desk: KeepersDesk,
};

export default function Keeper({ game }: { game: EldritchWorld }) {
  return <Campaigns game={game} kit={kit} />;
}
