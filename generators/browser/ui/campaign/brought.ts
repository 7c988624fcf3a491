// What a link to the desk may bring in its fragment.
import type { CampaignCommand } from "../../rules/campaign/commands";
import { rolledStory, written } from "../../rules/campaign/rolled";
import type { Campaign } from "../../rules/campaign/state";
import type { Story } from "../../rules/campaign/story";
import { decodeResult } from "../../rules/generator-link";
import type { PageContext } from "./context";

export type Brought =
  { story: Story; start: boolean } | { command: (campaign: Campaign) => CampaignCommand };

/** Throws the cause when it cannot be read. */
export async function brought(fragment: string, { game }: PageContext) {
  const result = decodeResult(game, fragment);
  if (!result) return undefined;
  const { generator, lines } = result;
  const { opens } = generator as PageContext["game"]["generators"][string];
  if (opens === "people")
    return { command: () => ({ type: "add-person", lines: written(lines) }) } satisfies Brought;
  return { story: rolledStory(generator, lines), start: false };
}
