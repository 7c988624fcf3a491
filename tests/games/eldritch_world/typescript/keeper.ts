// The Keeper's campaign, with no browser round it.
import { blankCampaign } from "@common/rules/campaign/state";
import { KEEPER } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/campaign/keeper";
import { SCHEMAS } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/campaign/state";
import { format, game, json } from "./seat";

const { campaignKind } = await import("@common/store/campaign/kind");
const { upgrade } = await import(
  "../../../../generators/rulebook/games/eldritch_world/browser/tools/campaign/first-format"
);

export { format, game, json };
export const kind = campaignKind(game, { ...KEEPER, schemas: SCHEMAS, upgrade }, format);
export const blank = blankCampaign(KEEPER.blank(game));
