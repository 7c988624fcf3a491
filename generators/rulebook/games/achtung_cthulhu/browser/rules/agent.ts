// The figures that follow from an agent's file.

import { slugify, slugOf } from "@common/rules/words";
import type { AchtungCthulhu, Agent, SpellStats } from "../types";

/** A character file, in which anything may be left out. */
export type AgentFile = Partial<Agent>;
export type Derived = Record<keyof Agent["overrides"], number>;

/** The statistics of each entry. A reference into a pack that is not loaded is left out. */
export const writtenOut = <T extends object>(
  entries: readonly (string | T)[] | undefined,
  listed: Record<string, NoInfer<T>>,
): T[] =>
  (entries ?? []).flatMap((entry) => (typeof entry === "string" ? (listed[entry] ?? []) : entry));

/** The rules' figures plus talents' bonuses, never below 0. An override replaces the lot. */
export function derive(game: AchtungCthulhu, agent: AgentFile): Derived {
  const { rules } = game;
  const caster = game.casters[agent.caster ?? ""];
  const hardiest = Math.max(...rules.stress.attributes.map((id) => agent.attributes?.[id] ?? 0));
  const figures: Derived = {
    max_stress: hardiest + (agent.skills?.[rules.stress.skill] ?? 0),
    armour: Math.max(0, ...writtenOut(agent.armour, game.armour).map((each) => each.resistance)),
    courage: 0,
    power: caster?.power ?? 0,
    ammo: rules.combat.ammo,
    fortune: rules.fortune.start,
  };
  const names = Object.keys(figures) as (keyof Derived)[];
  for (const talent of writtenOut(agent.talents, game.talents))
    for (const name of names) figures[name] += talent.bonuses?.[name] ?? 0;
  figures.fortune = Math.min(figures.fortune, rules.fortune.max);
  if (!caster) figures.power = 0;
  for (const name of names) figures[name] = Math.max(agent.overrides?.[name] ?? figures[name], 0);
  return figures;
}

/** A name with no Latin letters has no slug, and stands for itself. */
export const spellKey = (name: string): string => slugify(name) || name.trim().toLowerCase();

/** The known spells that the mantle names, by id or by name. */
export function boundSpells(game: AchtungCthulhu, agent: AgentFile): SpellStats[] {
  const slugs = (agent.mantle ?? []).map((id) => spellKey(slugOf({ id })));
  const bound = new Set(slugs.flatMap((slug) => [slug, spellKey(game.spells[slug]?.name ?? slug)]));
  return writtenOut(agent.spells, game.spells).filter((spell) => bound.has(spellKey(spell.name)));
}
