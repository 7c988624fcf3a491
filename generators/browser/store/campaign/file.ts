// A campaign's file is a backup that holds only that campaign, so any page can restore it.
import { titled } from "../../rules/words";
import { type BackedUp, isBackup, readBackup } from "../backup";
import { kindOf, openVersioned, type RecordKind } from "../record";

/** The campaigns of this kind in a file, each of which opens. Throws the cause. */
export function readCampaigns<T>(text: string, kind: RecordKind<T>): BackedUp[] {
  if (!isBackup(text))
    throw new Error("This is not a campaign's file. Export, in a campaign's menu, makes one.");
  const { records } = readBackup(text);
  const campaigns = records.filter(({ key }) => kindOf(key) === kind.name);
  if (campaigns.length === 0) {
    const [game] = records.find(({ key }) => kindOf(key).endsWith("/desk"))?.key.split("/") ?? [];
    throw new Error(
      game
        ? `This campaign is for ${titled(game)}. Import it on that game's desk.`
        : "This backup holds no campaign. Restore a backup takes the rest of it.",
    );
  }
  for (const [at, campaign] of campaigns.entries()) {
    const { cause } = openVersioned(kind, campaign);
    const which = campaigns.length > 1 ? `Campaign ${at + 1}` : "The campaign";
    if (cause !== undefined) throw new Error(`${which} cannot be opened. ${cause}`);
  }
  return campaigns;
}
