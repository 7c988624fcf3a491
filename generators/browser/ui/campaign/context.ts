import type { CampaignCommand } from "../../rules/campaign/commands";
import { blankCampaign, type Campaign } from "../../rules/campaign/state";
import { unplayed } from "../../rules/play";
import type { CharacterFormat } from "../../store/character/schema";
import type { Plays } from "../../store/plays";
import type { CampaignKit, DeskGame } from "./kit";
import type { Go } from "./route";

/** What the parts of the GM's page share. */
export interface PageContext {
  /** With its secrets. */
  game: DeskGame;
  published: DeskGame;
  packs: string[];
  kit: CampaignKit;
  format: CharacterFormat;
  plays: Plays<Campaign, CampaignCommand>;
  go: Go;
}

export const MAX_NAME = 80;

export const newCampaign = ({ game, kit }: PageContext, name?: string) =>
  unplayed(blankCampaign(kit.blank(game), name));
