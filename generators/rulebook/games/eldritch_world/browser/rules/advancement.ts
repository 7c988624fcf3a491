// The End of Chapter: the prices and limits of Skills and Moves.

import { sum } from "@common/rules/sum";
import type { EldritchWorld, Rules, Track } from "../types";
import { maximum, restore, type SkillValues } from "./harm";

/** The price of raising one Skill, by any number of steps, each of which is paid for. */
export function skillCost(rules: Rules, skills: SkillValues, skill: string, to: number): number {
  const { skill_cap: cap, skills_at_cap: allowed, skill_steps } = rules.advancement;
  const now = skills[skill] ?? 0;
  if (to > cap) throw new Error(`No Skill may be above ${cap}.`);
  const atCap = Object.entries(skills).filter(([name, value]) => name !== skill && value >= cap);
  if (to === cap && atCap.length >= allowed) {
    throw new Error(`Only ${allowed} Skill may reach ${cap}.`);
  }
  const steps = skill_steps.filter((step) => now < step.to && step.to <= to);
  if (to <= now || steps.length < to - now) {
    throw new Error(`A Skill cannot be raised from ${now} to ${to}.`);
  }
  return sum(steps.map(({ cost }) => cost));
}

/** Current Health or Sanity, which rises by as much as its maximum does. */
export function afterRaise(track: Track, current: number, before: SkillValues, after: SkillValues) {
  const most = maximum(track, after);
  return restore(current, most - maximum(track, before), most);
}

/** The price of a Move: of one's own Profession, not yet known, and with what it requires. */
export function moveCost(
  game: EldritchWorld,
  profession: string,
  known: readonly string[],
  slug: string,
): number {
  const [move, own] = [game.moves[slug], game.professions[profession]];
  if (!move || !own?.moves.includes(slug)) {
    throw new Error(`${move?.name ?? slug} is not one of the ${own?.name ?? profession}'s Moves.`);
  }
  const had = [...known, ...own.gives];
  if (had.includes(slug)) throw new Error(`${move.name} can be taken only once.`);
  const missing = move.requires.filter((each) => !had.includes(each));
  if (missing.length > 0) {
    const names = missing.map((each) => game.moves[each]?.name);
    throw new Error(`${move.name} needs ${names.join(" and ")}.`);
  }
  const prices = game.rules.advancement;
  return move.type === "advanced" ? prices.advanced_move : prices.basic_move;
}
