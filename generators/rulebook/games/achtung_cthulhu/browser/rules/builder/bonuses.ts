// An Archetype's, Background's or Characteristic's bonuses, which an agent's ratings then include.
import { sum } from "@common/rules/sum";
import { nameIn, signed } from "@common/rules/words";
import type { Added, Agent, AchtungCthulhu as Game } from "../../types";
import { itemCalled } from "../extras";

export type Rated = "attributes" | "skills";
type Ratings = Record<string, number>;

/** Those that the agent's description brings, added or not. */
export function bonusesOffered(game: Game, who: Agent): Added[] {
  const origins = {
    Archetype: typeof who.archetype === "string" ? game.archetypes[who.archetype] : undefined,
    Background: itemCalled(game.backgrounds, who.background),
    Characteristic: itemCalled(game.characteristics, who.characteristic),
  };
  return Object.entries(origins).flatMap(([kind, origin]) =>
    origin && Object.values(origin.bonuses).some(Boolean)
      ? { name: `${origin.name} (${kind})`, ratings: origin.bonuses }
      : [],
  );
}

export const bonusTo = ({ bonuses }: Pick<Agent, "bonuses">, slug: string): number =>
  sum(bonuses.map(({ ratings }) => ratings[slug] ?? 0));

export const bonusWords = (game: Game, ratings: Ratings): string =>
  Object.entries(ratings)
    .map(([slug, by]) => `${signed(by)} ${nameIn({ ...game.attributes, ...game.skills }, slug)}`)
    .join(", ");

/** The ratings as they were placed, which is what a build counts. */
export const placed = (who: Agent, kind: Rated): Ratings =>
  Object.fromEntries(
    Object.entries(who[kind])
      .map(([slug, rating]) => [slug, rating - bonusTo(who, slug)] as const)
      .filter(([, rating]) => rating > 0),
  );

/** Placed ratings with the bonuses on top. */
export function totals(game: Game, who: Pick<Agent, "bonuses">, kind: Rated, base: Ratings) {
  const raised = Object.keys(game[kind]).filter((slug) => bonusTo(who, slug) > 0);
  const slugs = [...new Set([...Object.keys(base), ...raised])];
  return Object.fromEntries(
    slugs.map((slug) => [slug, Math.max((base[slug] ?? 0) + bonusTo(who, slug), 0)]),
  );
}

/** The agent with just these bonuses in their ratings. */
export function withBonuses(game: Game, who: Agent, bonuses: Added[]): Agent {
  const rated = (kind: Rated) => totals(game, { bonuses }, kind, placed(who, kind));
  return { ...who, bonuses, attributes: rated("attributes"), skills: rated("skills") };
}

/** Bonuses go when what brought them does. */
export function withoutLapsed(game: Game, before: Agent, after: Agent): Agent {
  const offers = (who: Agent, name: string) =>
    bonusesOffered(game, who).some((each) => each.name === name);
  const kept = after.bonuses.filter(({ name }) => offers(after, name) || !offers(before, name));
  return kept.length < after.bonuses.length ? withBonuses(game, after, kept) : after;
}
