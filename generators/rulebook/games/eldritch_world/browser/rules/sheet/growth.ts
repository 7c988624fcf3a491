// Earning and spending Experience, as changes to an Investigator's file.

import { sum } from "@common/rules/sum";
import type { Award, EldritchWorld, Investigator } from "../../types";
import { afterRaise, moveCost, skillCost } from "../advancement";
import { earned, recover } from "../experience";
import { fillIn } from "../record";
import { setTrack, TRACKS, type TrackName } from "./play";

function pay(who: Investigator, cost: number): Investigator {
  if (cost > who.experience) {
    throw new Error(`That costs ${cost} Experience, and you have ${who.experience}.`);
  }
  return { ...who, experience: who.experience - cost };
}

/** Sets how often an award is paid in this Act. Only the difference is paid, or taken back. */
export function claim(game: EldritchWorld, who: Investigator, award: string, count: number) {
  const [before, after] = [{ [award]: who.awarded[award] ?? 0 }, { [award]: count }];
  const owed = earned(game.rules, after, before) - earned(game.rules, before, after);
  return { ...pay(who, -owed), awarded: { ...who.awarded, ...after } };
}

/**
 * What is spent cannot be taken back. Each Bond pays under one award at most, and one of them is
 * with each kind of person, as far as they go round.
 */
export function claimRange({ rules }: EldritchWorld, who: Investigator, award: Award) {
  const paid = ({ id }: Award) => who.awarded[id] ?? 0;
  const others = rules.experience.awards.filter((each) => each.per_bond && each.id !== award.id);
  const bonds = who.bonds.filter((bond) => bond.trim()).length;
  const most = Math.min(bonds - sum(others.map(paid)), Math.max(1, bonds - others.length));
  const refundable = award.points ? Math.floor(who.experience / award.points) : Infinity;
  return {
    min: Math.max(0, paid(award) - refundable),
    max: Math.max(paid(award), award.per_bond ? most : 1),
  };
}

export function buyBack(game: EldritchWorld, who: Investigator, track: TrackName, points: number) {
  const record = fillIn(game, who);
  const bought = recover(game.rules, record[track], record[`max_${track}`], who.experience, points);
  return setTrack(game, { ...who, experience: bought.experience }, track, bought.current);
}

export function raiseSkill(game: EldritchWorld, who: Investigator, skill: string, to: number) {
  const record = fillIn(game, who);
  const after = { ...record.skills, [skill]: to };
  let next = pay(who, skillCost(game.rules, record.skills, skill, to));
  next = { ...next, skills: { ...who.skills, [skill]: to } };
  for (const [track] of TRACKS) {
    const current = afterRaise(game.rules[track], record[track], record.skills, after);
    next = setTrack(game, next, track, current);
  }
  return next;
}

export const buyMove = (game: EldritchWorld, who: Investigator, slug: string): Investigator => ({
  ...pay(who, moveCost(game, who.profession ?? "", who.moves, slug)),
  moves: [...who.moves, slug],
});
