// A campaign as it is saved. Format 1 was a game's desk alone, with a log of plain lines.
import * as v from "valibot";
import { campaignReducer, type DeskRules } from "../../rules/campaign/commands";
import { blankCampaign, type Campaign, type Parts } from "../../rules/campaign/state";
import { messageOf } from "../../rules/json";
import { unplayed } from "../../rules/play";
import { checkDraft } from "../character/character";
import type { CharacterFormat } from "../character/schema";
import { checked, whole } from "../checked";
import type { PlayKind } from "../plays";

export interface DeskFormat<G, T extends Parts> extends DeskRules<G, T> {
  schemas: { [Part in "public" | "gm" | "foe"]: v.GenericSchema<unknown, T[Part]> };
  /** Checks a state of format 1, and gives what it holds. Throws the cause. */
  upgrade: (state: unknown, game: G) => Partial<Campaign<T>>;
}

export const MOST_OF_A_KIND = 99;
const IN_RANGE = `should be from 0 to ${MOST_OF_A_KIND}.`;

const [text, texts, flag] = [v.string(), v.array(v.string()), v.boolean()];
const listOf = <E extends v.ObjectEntries>(entries: E) => v.array(v.strictObject(entries));
const count = v.pipe(whole, v.minValue(0, IN_RANGE), v.maxValue(MOST_OF_A_KIND, IN_RANGE));
const date = v.pipe(text, v.isoDate("should be a date, such as 2026-10-31."));
export const lines = listOf({ label: text, entries: texts });

const story = {
  plot: v.nullable(
    v.strictObject({
      link: text,
      name: text,
      lines,
      foes: texts,
      adventure: text,
      exhibits: listOf({
        id: text,
        kind: v.picklist(["handout", "map"]),
        name: text,
        notes: text,
        shown: v.optional(text),
      }),
    }),
  ),
  clues: listOf({
    id: text,
    text,
    found: flag,
    notes: text,
    scene: v.nullable(text),
    leads: texts,
  }),
  scenes: listOf({
    id: text,
    key: text,
    name: text,
    text,
    notes: text,
    lines,
    truths: texts,
    zones: listOf({ name: text, cover: whole, joins: v.optional(texts) }),
    start: text,
    foes: listOf({
      foe: text,
      count,
      sizes: v.optional(v.record(text, v.record(text, count))),
      zone: text,
    }),
    gain: whole,
    spends: v.optional(listOf({ name: text, cost: whole, text })),
    exits: texts,
    exhibits: texts,
    plotted: flag,
    played: flag,
  }),
};

const firstFormat = v.object({ state: v.unknown(), log: v.array(v.unknown()) });

export function campaignKind<G extends { id: string }, T extends Parts>(
  game: G,
  desk: DeskFormat<G, T>,
  format: CharacterFormat,
): PlayKind<G, Campaign<T>> {
  const schema = v.strictObject({
    name: text,
    archived: flag,
    packs: v.optional(listOf({ name: text, on: flag })),
    roster: listOf({ id: text, character: v.unknown() }),
    foes: listOf({ id: text, foe: desk.schemas.foe }),
    people: listOf({ id: text, name: text, lines }),
    ...story,
    playing: v.nullable(text),
    notes: text,
    evenings: listOf({ date, text }),
    past: listOf({ id: text, date, summary: text, ...story }),
    public: desk.schemas.public,
    gm: desk.schemas.gm,
  });
  const read = (state: unknown) => {
    const campaign = checked(schema, state);
    const roster = campaign.roster.map(({ id, character }, at) => {
      try {
        return { id, character: checkDraft(character, format) };
      } catch (error) {
        throw new Error(`Character ${at + 1} of the roster: ${messageOf(error)}`);
      }
    });
    return { ...campaign, roster } as Campaign<T>;
  };
  return {
    name: `${game.id}/desk`,
    format: 2,
    reducer: campaignReducer(game, desk),
    read,
    upgrade(value) {
      const { state, log } = checked(firstFormat, value);
      const campaign = { ...blankCampaign<T>(desk.blank(game)), ...desk.upgrade(state, game) };
      return unplayed(read(campaign), log.map(String));
    },
  };
}
