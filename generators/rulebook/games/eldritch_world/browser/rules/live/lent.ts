// A monster's Move that the desk sends to a sheet which lacks it, such as a secret one.
import { slugOf } from "@common/rules/words";
import * as v from "valibot";
import type { EldritchWorld } from "../../types";
import { BANDS } from "../rolls";

const [text, flag] = [v.pipe(v.string(), v.maxLength(10_000)), v.boolean()];
const whole = v.pipe(v.number(), v.integer(), v.minValue(-9999), v.maxValue(9999));
const wholeOr = <W extends string>(word: W) => v.union([whole, v.literal(word)]);

const effects = {
  ...{ deal: wholeOr("weapon"), take: wholeOr("threat"), lose_sanity: wholeOr("terror") },
  ...v.entriesFromList(["extra_damage", "heal", "heal_later", "restore_sanity", "hurt"], whole),
  ...v.entriesFromList(["helps", "ammo", "supplies", "dread"], whole),
  ...v.entriesFromList(["ignore_damage", "infect", "cure"], flag),
  leads_to: v.nullable(text),
};
const picks = v.array(v.object({ ...effects, text, id: text, ruling: v.nullable(text) }));
const chooser = v.picklist(["actor", "keeper"]);
const band = v.object({ ...effects, text, pick: whole, picks, chooser });

/** Only what rolling it needs. Its trigger and its monster would give the enemy away. */
export type Lent = v.InferOutput<typeof lent>;
export const lent = v.object({
  ...{ id: text, name: text, source: text, text, roll: v.nullable(text), any_skill: flag },
  ...{ bands: v.record(v.picklist(BANDS), band), picks, on_use: v.object(effects) },
});

/** The game as a sheet that has been lent these plays it. */
export function withLent(game: EldritchWorld, all: Lent[]): EldritchWorld {
  if (all.length === 0) return game;
  const theirs = all.map((each) => [
    slugOf(each),
    { ...game.plain_roll, ...each, type: "monster" },
  ]);
  // A spread would lose the Moves of a pack that is off.
  const own = Object.getOwnPropertyDescriptors(game.moves);
  return { ...game, moves: Object.defineProperties(Object.fromEntries(theirs), own) };
}
