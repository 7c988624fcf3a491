// Which Moves an Investigator has, how often they work, and how they change each other.

import { everyItem } from "@common/rules/json";
import { capitalised, slugOf } from "@common/rules/words";
import type { EldritchWorld, Modifier, Move } from "../types";

/** Shortest first. The end of one also ends those before it. */
export const SPANS = ["conflict", "scene", "act", "chapter"] as const;
export type Span = (typeof SPANS)[number];
/** Uses spent, by Move. */
export type Used = Readonly<Record<string, number | undefined>>;

/** No slug is the plain roll. Nothing if the Move's pack is missing. */
export const moveOf = (game: EldritchWorld, slug: string): Move | undefined =>
  slug ? game.moves[slug] : game.plain_roll;

/** null for a Move that has no limit. */
export const usesLeft = (move: Move, used: Used): number | null =>
  move.limit ? Math.max(0, move.limit.uses - (used[slugOf(move)] ?? 0)) : null;

/** Such as "1 left this Scene". Nothing for a Move that has no limit. */
export const usesText = (move: Move | undefined, used: Used) =>
  move?.limit && `${usesLeft(move, used)} left this ${capitalised(move.limit.per)}`;

/** The uses that are still spent once a Conflict, Scene, Act or Chapter has ended. */
export function refresh(game: EldritchWorld, used: Used, ended: Span): Record<string, number> {
  const over = SPANS.slice(0, SPANS.indexOf(ended) + 1);
  const spent = Object.entries(used).filter(([slug]) =>
    over.every((span) => game.moves[slug]?.limit?.per !== span),
  );
  return Object.fromEntries(spent.map(([slug, count]) => [slug, count ?? 0]));
}

/** The slugs of those that their Profession gives, and then of those in their file. */
export const movesKnown = (
  game: EldritchWorld,
  who: { profession?: string | null; moves?: string[] },
): string[] => [
  ...new Set([...(game.professions[who.profession ?? ""]?.gives ?? []), ...(who.moves ?? [])]),
];

/** In the book's order, without any whose pack is missing. */
export const knownMoves = (game: EldritchWorld, known: readonly string[]): Move[] =>
  everyItem(game.moves).filter((move) => known.includes(slugOf(move)));

/** The known Moves that could re-roll this one now. */
export const rerollsFor = (
  game: EldritchWorld,
  move: Move,
  known: readonly string[],
  used: Used,
): Move[] =>
  knownMoves(game, known).filter(
    (each) => each.rerolls.includes(slugOf(move)) && usesLeft(each, used) !== 0,
  );

/** What the known Moves do to this one. One that needs a circumstance must be `invoked`. */
export const modifiersFor = (
  game: EldritchWorld,
  move: Move,
  known: readonly string[],
  invoked: readonly string[] = [],
): Modifier[] =>
  knownMoves(game, known).flatMap((each) =>
    each.modifies.filter(
      ({ moves, when }) =>
        moves.includes(slugOf(move)) && (!when || invoked.includes(slugOf(each))),
    ),
  );
