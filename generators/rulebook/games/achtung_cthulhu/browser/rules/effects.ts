import type { AchtungCthulhu, Rules, WeaponEffect } from "../types";
import type { Ratings } from "./stress";

export type Triggered = ReturnType<typeof trigger>;

/** Each of the `rolled` effects triggers all of a weapon's, even if no stress gets through. */
export function trigger(rules: Rules, effects: Ratings, rolled: number, resilience = 0) {
  const times = (slug: string) => (effects[slug] ? rolled : 0);
  return {
    /** Besides the first. */
    area_targets: times("area") * rules.effects.area_targets,
    /** Stress to the attacker. */
    backlash: rolled * (effects.backlash ?? 0),
    fatigue: times("drain") * rules.effects.drain_fatigue,
    /** Whether the attack adds an injury, should it cause any. */
    intense: times("intense") > 0,
    persistent_dice: rolled ? (effects.persistent ?? 0) : 0,
    persistent_rounds: times("persistent"),
    /** 0 if the target is not snared. */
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
