// A look at the campaigns from the characters page, which cannot open or change one.
import * as v from "valibot";
import { sameName } from "../../rules/campaign/keeping";
import { same } from "../../rules/json";
import { unplayed } from "../../rules/play";
import { idOf, kindOf } from "../record";
import { storage } from "../storage";
import { lastUsed } from "./last-used";

const glimpse = v.object({
  name: v.string(),
  archived: v.boolean(),
  roster: v.array(v.object({ character: v.looseObject({ name: v.string() }) })),
});

/** The campaign whose roster has an older version of a character, or else might take it. */
export function rosterFor(game: string, character: { name: string }) {
  const all = [...storage.records].flatMap(([key, { value, saved }]) => {
    const { success, output } = v.safeParse(v.object({ state: glimpse }), value);
    if (!success || kindOf(key) !== `${game}/desk`) return [];
    const entries = output.state.roster.filter((entry) => sameName(entry.character, character));
    return { id: idOf(key), saved, value: unplayed(output.state), entries };
  });
  const campaign =
    lastUsed(
      game,
      all.filter(({ entries }) => entries.length > 0),
    ) ?? lastUsed(game, all);
  if (!campaign || campaign.entries.some((entry) => same(entry.character, character)))
    return undefined;
  return { id: campaign.id, name: campaign.value.state.name, known: campaign.entries.length > 0 };
}
