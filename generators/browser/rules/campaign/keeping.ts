// What lasts from one evening to the next: the roster, foes, people and notes.
import { type Context, changed, type Outcome, withId, without } from "../commands";
import { same } from "../json";
import { fold } from "../words";
import type { DeskRules } from "./commands";
import { type Campaign, nameOf, type Parts } from "./state";
import { headline, type Line } from "./story";

/** A character has no id of its own, so it is known again by its name. */
export const sameName = (one: { name: string }, other: { name: string }): boolean =>
  one.name.trim() !== "" && fold(one.name.trim()) === fold(other.name.trim());

export function keepingCommands<G, T extends Parts>({ rosterChanged }: DeskRules<G, T>) {
  type C = Campaign<T>;
  const withRoster = (campaign: C, roster: C["roster"], context: Context<G>) =>
    rosterChanged?.({ ...campaign, roster }, context, campaign.roster) ?? { ...campaign, roster };
  return {
    rename: (campaign: C, { name }: { name: string }): Outcome<C> => ({
      state: { ...campaign, name },
      label: "Rename the campaign",
    }),
    archive: (campaign: C, { archived }: { archived: boolean }): Outcome<C> => ({
      state: { ...campaign, archived },
      label: `${archived ? "Archive" : "Bring back"} ${nameOf(campaign, "campaign")}`,
    }),
    "choose-pack"(campaign: C, { name, on }: { name: string; on: boolean }): Outcome<C> {
      const others = (campaign.packs ?? []).filter((each) => each.name !== name);
      return {
        state: { ...campaign, packs: [...others, { name, on }] },
        label: `Play ${on ? "with" : "without"} ${name}`,
      };
    },
    /** With `entryId`, it takes that entry's place. */
    enrol(
      campaign: C,
      { character, entryId }: { character: T["character"]; entryId?: string },
      context: Context<G>,
    ): Outcome<C> {
      const { roster } = campaign;
      if (roster.some((entry) => same(entry.character, character))) return undefined;
      const old = withId(roster, entryId ?? "");
      const next = old
        ? changed(roster, old.id, { character })
        : [...roster, { id: context.id, character }];
      const label = `${old ? "Update" : "Add"} ${nameOf(character, "character")}`;
      return { state: withRoster(campaign, next, context), label };
    },
    /** What has changed on a seated player's sheet. */
    "follow-sheet"(
      campaign: C,
      { place, values }: { place: string; values: T["character"] },
      context: Context<G>,
    ): Outcome<C> {
      const old = withId(campaign.roster, place);
      const character = { ...old?.character, ...values };
      const roster = old
        ? changed(campaign.roster, place, { character })
        : [...campaign.roster, { id: place, character }];
      const label = `${nameOf(character, "character")} ${old ? "changes" : "joins"}`;
      return {
        state: withRoster(campaign, roster, context),
        label,
        line: !old && label,
        feed: old ? undefined : label,
      };
    },
    dismiss(campaign: C, { entryId }: { entryId: string }, context: Context<G>): Outcome<C> {
      const entry = withId(campaign.roster, entryId);
      return (
        entry && {
          state: withRoster(campaign, without(campaign.roster, entryId), context),
          label: `Remove ${nameOf(entry.character, "character")} from the roster`,
        }
      );
    },
    "keep-foe"(
      campaign: C,
      { foe, foeId }: { foe: T["foe"]; foeId?: string },
      { id }: Context<G>,
    ): Outcome<C> {
      const foes = withId(campaign.foes, foeId ?? "")
        ? changed(campaign.foes, foeId ?? "", { foe })
        : [...campaign.foes, { id, foe }];
      return { state: { ...campaign, foes }, label: `Keep ${nameOf(foe, "foe")}`, line: false };
    },
    /** It leaves the prepared scenes too. */
    "drop-foe"(campaign: C, { foeId }: { foeId: string }): Outcome<C> {
      const kept = withId(campaign.foes, foeId);
      const scenes = campaign.scenes.map((scene) => ({
        ...scene,
        foes: scene.foes.filter(({ foe }) => foe !== foeId),
      }));
      const state = { ...campaign, scenes, foes: without(campaign.foes, foeId) };
      return kept && { state, label: `Delete ${nameOf(kept.foe, "foe")}`, line: false };
    },
    "add-person"(campaign: C, { lines }: { lines: Line[] }, { id }: Context<G>): Outcome<C> {
      if (campaign.people.some((person) => same(person.lines, lines))) return undefined;
      const name = headline(lines);
      const people = [...campaign.people, { id, name, lines }];
      return { state: { ...campaign, people }, label: `Add ${name}` };
    },
    "drop-person": (campaign: C, { personId }: { personId: string }): Outcome<C> => ({
      state: { ...campaign, people: without(campaign.people, personId) },
      label: `Remove ${withId(campaign.people, personId)?.name}`,
    }),
    "write-notes": (campaign: C, { text }: { text: string }): Outcome<C> => ({
      state: { ...campaign, notes: text },
      label: "Write notes",
      line: false,
    }),
    /** An evening with no notes is not kept. */
    "write-evening"(campaign: C, { date, text }: { date: string; text: string }): Outcome<C> {
      const evenings = [...campaign.evenings.filter((each) => each.date !== date), { date, text }]
        .filter((each) => each.text)
        .sort((one, other) => (one.date < other.date ? -1 : 1));
      return { state: { ...campaign, evenings }, label: "Write the evening's notes", line: false };
    },
  };
}
