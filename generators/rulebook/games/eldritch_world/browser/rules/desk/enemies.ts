// Enemies on the desk: what they amount to, and what they cost.
import type { EldritchWorld, Rules } from "../../types";
import { type Desk, type Member, MOST_OF_A_KIND } from "../campaign/state";
import { conflictCost, type Enemy, enemy, group, isBeaten } from "../enemies";
import { damageTaken, sanityLost } from "../harm";

/** One of a monster, by its slug, or of an enemy that the campaign keeps, by its id. */
export function memberOf(game: EldritchWorld, desk: Desk, foe: string): Member | undefined {
  const own = desk.foes.find(({ id }) => id === foe)?.foe;
  const kind = own ?? game.monsters[foe];
  if (!kind || kind.threat === null) return undefined;
  const { name, type, threat, terror } = kind;
  return { id: foe, monster: own ? null : foe, name, type, threat, terror: terror ?? 0, count: 1 };
}

export const nameOf = ({ name }: Member): string => name.trim() || "Unnamed enemy";

export const namesOf = (members: Member[]): string =>
  members.map((each) => nameOf(each) + (each.count > 1 ? ` ×${each.count}` : "")).join(", ");

export const sameKind = (one: Member, other: Member): boolean =>
  one.monster === other.monster &&
  one.type === other.type &&
  (one.monster !== null || nameOf(one).toLowerCase() === nameOf(other).toLowerCase());

export const defeatsOf = ({ gm }: Desk, member: Member): number =>
  gm.beaten.find((each) => sameKind(each.member, member))?.defeats ?? 0;

/** null for one that is out for the Chapter. */
export const arriving = (rules: Rules, desk: Desk, member: Member): Enemy | null =>
  enemy(rules, member, defeatsOf(desk, member));

/** The members as one enemy, with its price. null if there is nobody. */
export function sideOf(rules: Rules, desk: Desk, members = desk.gm.fighting) {
  const all = members.flatMap((member) =>
    Array.from({ length: member.count }).flatMap(() => arriving(rules, desk, member) ?? []),
  );
  return all.length > 0 ? { ...group(rules, all), cost: conflictCost(rules, all) } : null;
}

/** The group that the waiting enemies would make. Latecomers cost what they add to its price. */
export function offer(rules: Rules, desk: Desk) {
  const { waiting, fighting } = desk.gm;
  const whole = sideOf(rules, desk, waiting) && sideOf(rules, desk, [...fighting, ...waiting]);
  return whole && { ...whole, cost: whole.cost - (sideOf(rules, desk)?.cost ?? 0) };
}

/** Those who are fighting, as the table is told of them. null if there is no Conflict. */
export function fightOf(rules: Rules, desk: Desk) {
  const [side, { shift, wounds }] = [sideOf(rules, desk), desk.gm];
  if (!side) return null;
  const threat = Math.max(0, side.threat + shift.threat);
  const terror = Math.max(0, side.terror + shift.terror);
  const endures = shift.endures || threat;
  return { threat, terror, endures, won: isBeaten({ threat: endures, terror }, wounds) };
}

/** What the enemy takes from a track. A person is no horror. */
export function usualLoss(rules: Rules, desk: Desk, track: "health" | "sanity"): number {
  const side = fightOf(rules, desk);
  if (track === "health") return damageTaken(rules, side?.threat);
  const horror = desk.gm.fighting.some(({ type }) => type !== "human");
  return sanityLost(rules, horror ? side?.terror : null);
}

export function join(members: Member[], newcomer: Member): Member[] {
  const { threat, terror } = newcomer;
  const twin = members.find(
    (each) => sameKind(each, newcomer) && each.threat === threat && each.terror === terror,
  );
  if (!twin) return [...members, newcomer];
  const count = Math.min(MOST_OF_A_KIND, twin.count + newcomer.count);
  return members.map((each) => (each === twin ? { ...each, count } : each));
}
