// What a link to the desk may bring in its fragment.
import type { Adventure } from "../../rules/adventure/model";
import { adventureStory } from "../../rules/adventure/story";
import type { CampaignCommand } from "../../rules/campaign/commands";
import { sameName } from "../../rules/campaign/keeping";
import { rolledStory, written } from "../../rules/campaign/rolled";
import type { Campaign } from "../../rules/campaign/state";
import type { Story } from "../../rules/campaign/story";
import { decodeResult } from "../../rules/generator-link";
import { slugOf } from "../../rules/words";
import { hint, shown } from "../../store/character/words";
import { decodeFragment } from "../../store/fragment";
import { siteJson } from "../../store/site";
import { NOT_LOADED } from "../adventure/files";
import { readSent } from "../characters/sent";
import type { PageContext } from "./context";

/** `start` says whether its first scene starts at once. */
export type BroughtPlot = { story: Story; start: boolean };
export type Brought = BroughtPlot | { command: (campaign: Campaign) => CampaignCommand };

/** Throws the cause when it cannot be read. */
export async function brought(
  fragment: string,
  context: PageContext,
): Promise<Brought | undefined> {
  const { game, format } = context;
  const result = decodeResult(game, fragment);
  if (result) {
    const { generator, lines } = result;
    return game.generators[slugOf(generator)]?.opens === "people"
      ? { command: () => ({ type: "add-person", lines: written(game, generator, lines) }) }
      : { story: rolledStory(game, generator, lines), start: false };
  }
  const values = new URLSearchParams(fragment);
  const [slug, shared] = [values.get("adventure"), values.get("share")];
  if (slug !== null) return { story: await published(slug, context), start: true };
  if (shared === null) return undefined;
  // The characters page has asked already whether to update the roster.
  const character = await readSent(await decodeFragment(shared), format);
  return {
    command: ({ roster }) => {
      const entryId = roster.find((entry) => sameName(entry.character, character))?.id;
      return { type: "enrol", character, entryId };
    },
  };
}

async function published(slug: string, { game, published }: PageContext): Promise<Story> {
  const listing = Object.hasOwn(game.adventures, slug) && game.adventures[slug];
  if (!listing) {
    const advice = hint(slug, Object.keys(published.adventures));
    throw new Error(`This site has no adventure ${shown(slug)}. ${advice}`);
  }
  const adventure =
    listing.whole ??
    (await siteJson<Adventure>(listing.file ?? "").catch(() => {
      throw new Error(NOT_LOADED);
    }));
  return adventureStory(adventure, `adventure=${slug}`, slug);
}
