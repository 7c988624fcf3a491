import type { CampaignKit } from "@common/ui/campaign/kit";
import { KEEPER, type KeeperCommand } from "../../rules/campaign/keeper";
import { type KeeperParts, SCHEMAS } from "../../rules/campaign/state";
import { viewOf } from "../../rules/live/board";
import { vitals } from "../../rules/sheet/text";
import type { EldritchWorld } from "../../types";
import { LiveDesk } from "../live/LiveDesk";
import { EnemyForm } from "./EnemyForm";
import { upgrade } from "./first-format";

export const KIT: CampaignKit<EldritchWorld, KeeperParts, KeeperCommand> = {
  ...KEEPER,
  schemas: SCHEMAS,
  upgrade,
  viewOf,
  words: { plot: "mystery", character: "Investigator", foe: "enemy" },
  ground: false,
  figures: vitals,
  bestiary: (game) =>
    Object.entries(game.monsters).flatMap(([slug, { name, threat }]) =>
      threat === null ? [] : { slug, name },
    ),
  FoeForm: EnemyForm,
  Desk: LiveDesk,
};
