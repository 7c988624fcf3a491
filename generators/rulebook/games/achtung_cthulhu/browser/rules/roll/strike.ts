// Challenge Dice, from the one who rolls them to the one whom they hit.
import type { Ongoing, Rules, WeaponEffect } from "../../types";
import { trigger } from "../effects";
import { takeHit } from "../injuries";
import { inflictTotal, ratings, read, resistance, type StressType } from "../stress";
import type { Target } from "./actors";

/** Dice that are aimed at someone. */
export interface Strike {
  dice: number;
  weapon: WeaponEffect[];
  type: StressType;
  target: Target;
}

/** A hit before resistance: all that must pass to whoever keeps the target's figures. */
export type RolledHit = ReturnType<typeof hitOf>;

export type Landed = ReturnType<typeof land>;

export const moraleDice = (type: StressType, target: Target): number =>
  type === "mental" ? (target.morale_dice ?? 0) : 0;

export const resilienceOf = (rules: Rules, { skills }: Target): number | undefined =>
  skills && (skills[rules.stress.skill] ?? 0);

/** With no track to fill, only a big hit can injure. */
const trackSize = (target: Target): number => target.maximum ?? Number.POSITIVE_INFINITY;
export const marked = (target: Target): number => Math.min(target.track ?? 0, trackSize(target));

export function hitOf(
  rules: Rules,
  { type, weapon }: Pick<Strike, "type" | "weapon">,
  faces: number[],
) {
  const { score, effects } = read(rules, faces);
  return { type, stress: score, effects, weapon };
}

/** The least that must be said: Vicious is counted in, and Backlash stays with the attacker. */
export function passedOn(rules: Rules, { type, stress, effects, weapon }: RolledHit): RolledHit {
  const { rolled } = inflictTotal(rules, { score: stress, effects }, ratings(weapon), 0);
  const rest = weapon.filter(({ effect }) => effects && !["vicious", "backlash"].includes(effect));
  return { type, stress: rolled, effects: rest.length ? effects : 0, weapon: rest };
}

/** An unknown Resilience is never taken to be low enough for a Stun. */
export function land(rules: Rules, rolled: RolledHit, target: Target, morale: number[] = []) {
  const { type, stress: score, effects } = rolled;
  const weapon = ratings(rolled.weapon);
  const resisted = resistance(rules, type, { ...target, morale_faces: morale });
  const hit = inflictTotal(rules, { score, effects }, weapon, resisted);
  const resilience = resilienceOf(rules, target) ?? Number.POSITIVE_INFINITY;
  const triggered = trigger(rules, weapon, effects, resilience);
  const harm = takeHit(rules, marked(target), trackSize(target), hit.stress, triggered.intense);
  return { type, stress: hit.stress, triggered, hit, harm };
}

export const persistentDice = (ongoing: Ongoing, target: Target): number =>
  ongoing.persistent_dice + moraleDice(ongoing.persistent_type, target);

/** One round of Persistent, against which Cover is no help. Any Morale dice come last. */
export function persistentBlow(rules: Rules, ongoing: Ongoing, target: Target, faces: number[]) {
  const { persistent_dice: dice, persistent_type: type } = ongoing;
  const hit = hitOf(rules, { type, weapon: [] }, faces.slice(0, dice));
  return land(rules, hit, { ...target, cover: 0 }, faces.slice(dice));
}
