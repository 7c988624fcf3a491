import type { AchtungCthulhu, Rules, WeaponEffect } from "../types";
import type { Ratings } from "./stress";

export interface Triggered {
  /** Besides the first. */
  area_targets: number;
  /** Stress to the attacker. */
  backlash: number;
  fatigue: number;
  /** Whether the attack adds an injury, should it cause any. */
  intense: boolean;
  persistent_dice: number;
  persistent_rounds: number;
  /** 0 if the target is not snared. */
  snare_difficulty: number;
  stunned: boolean;
}

/** Each of the `rolled` effects triggers all of a weapon's, even if no stress gets through. */
export function trigger(rules: Rules, effects: Ratings, rolled: number, resilience = 0): Triggered {
  const times = (slug: string) => (effects[slug] ? rolled : 0);
  return {
    area_targets: times("area") * rules.effects.area_targets,
    backlash: rolled * (effects.backlash ?? 0),
    fatigue: times("drain") * rules.effects.drain_fatigue,
    intense: times("intense") > 0,
    persistent_dice: rolled ? (effects.persistent ?? 0) : 0,
    persistent_rounds: times("persistent"),
    snare_difficulty: times("snare"),
    stunned: times("stun") >= Math.max(resilience, rules.effects.stun_minimum),
  };
}

export function effectName(game: AchtungCthulhu, { effect, rating = 1 }: WeaponEffect): string {
  const { name = effect, rated = false } = game.effects[effect] ?? {};
  return rated ? `${name} ${rating}` : name;
}

export const effectList = (game: AchtungCthulhu, effects: WeaponEffect[] = [], by = ", ") =>
  effects.map((each) => effectName(game, each)).join(by);
