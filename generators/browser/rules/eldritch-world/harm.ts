// Health and Sanity: losing them and getting them back.
import type { Rules } from "../../types/eldritch-world";

export type SkillValues = Readonly<Record<string, number>>;

/** The enemy's Threat, or the default when the danger is not an enemy. */
export const damageTaken = (rules: Rules, threat?: number | null): number =>
  threat ?? rules.harm.default_damage;

/** The enemy's Terror, or the default when the horror has none. */
export const sanityLost = (rules: Rules, terror?: number | null): number =>
  terror ?? rules.harm.default_terror;

/** The Skills for rolls and damage. Infection does not stack. */
export function currentSkills(rules: Rules, skills: SkillValues, infected: boolean): SkillValues {
  const { infection_skill: skill, infection_penalty: penalty } = rules.harm;
  return infected ? { ...skills, [skill]: (skills[skill] ?? 0) - penalty } : skills;
}
