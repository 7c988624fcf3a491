import { Campaigns } from "@common/ui/campaign/Campaigns";
import type { CampaignKit } from "@common/ui/campaign/kit";
import { agentFigures } from "../rules/campaign/roster";
import { DESK_RULES, type DeskCommand } from "../rules/desk/commands";
import { bestiary } from "../rules/desk/foes";
import type { DeskParts } from "../rules/desk/state";
import { viewOf } from "../rules/live/board";
import type { AchtungCthulhu } from "../types";
import { upgrade } from "./campaign/first-format";
import { OwnFoeForm } from "./campaign/OwnFoeForm";
import { SCHEMAS } from "./campaign/saved";
import { GmDesk } from "./desk/GmDesk";

const kit: CampaignKit<AchtungCthulhu, DeskParts, DeskCommand> = {
  ...DESK_RULES,
  schemas: SCHEMAS,
  upgrade,
  viewOf,
  words: { plot: "mission", character: "agent", foe: "foe" },
  ground: true,
  figures: agentFigures,
  bestiary,
  FoeForm: OwnFoeForm,
  Desk: GmDesk,
};

export default function Gm({ game }: { game: AchtungCthulhu }) {
  return <Campaigns game={game} kit={kit} />;
}
