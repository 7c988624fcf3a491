// Earning and spending Experience.

import { sum } from "@common/rules/sum";
import { capitalised, nameIn, signed } from "@common/rules/words";
import type { Award, EldritchWorld, Investigator, Skills } from "../../../types";
import { afterRaise, moveCost, skillCost } from "../../advancement";
import { earned, recover } from "../../experience";
import { movesKnown } from "../../moves";
import { fillIn } from "../../record";
import { setTrack, TRACKS, type TrackName } from "../play";
import { onCharacter, within } from "./change";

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

export const GROWTH_COMMANDS = {
  "claim-award": onCharacter((who, { award, count }: { award: string; count: number }, game) => {
    const found = game.rules.experience.awards.find(({ id }) => id === award);
    if (!found) return undefined;
    const { min, max } = claimRange(game, who, found);
    const [paid, to] = [who.awarded[award] ?? 0, within(count, min, max)];
    const label = `${to > paid ? "Earn" : "Take back"} Experience`;
    return to === paid ? undefined : [claim(game, who, award, to), label];
  }),

  recover: onCharacter((who, { track, points }: { track: TrackName; points: number }, game) => {
    const { [track]: now, [`max_${track}` as const]: most } = fillIn(game, who);
    const { current, experience } = recover(game.rules, now, most, who.experience, points);
    const label = `Restore ${points} ${capitalised(track)}`;
    return [setTrack(game, { ...who, experience }, track, current), label];
  }),

  "raise-skill": onCharacter((who, { skill, to }: { skill: keyof Skills; to: number }, game) => {
    if ((who.skills[skill] ?? 0) >= to) return undefined;
    return [raiseSkill(game, who, skill, to), `Buy ${capitalised(skill)} ${signed(to)}`];
  }),

  "buy-move": onCharacter((who, { move }: { move: string }, game) => {
    if (movesKnown(game, who).includes(move)) return undefined;
    const paid = pay(who, moveCost(game, who.profession ?? "", who.moves, move));
    return [{ ...paid, moves: [...who.moves, move] }, `Buy ${nameIn(game.moves, move)}`];
  }),
};
