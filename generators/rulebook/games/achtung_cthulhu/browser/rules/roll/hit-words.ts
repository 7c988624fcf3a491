// A hit in words.
import { capitalised, counted, joined } from "@common/rules/words";
import type { AchtungCthulhu as Game, Rules, WeaponEffect } from "../../types";
import { effectName } from "../effects";
import { RESISTS, ratings, read, resistance } from "../stress";
import type { Target } from "./actors";
import { type Landed, land, marked, type RolledHit, resilienceOf } from "./strike";
import { pairing } from "./subjects";

export const effectNames = (game: Game, effects: readonly WeaponEffect[]): string[] =>
  Object.entries(ratings(effects)).map(([effect, rating]) => effectName(game, { effect, rating }));

/** Before resistance. */
export const hitWords = (game: Game, { stress, type, effects, weapon }: RolledHit): string =>
  `${stress} ${type} stress${effects ? `, ${counted(effects, "effect")} with ${effectNames(game, weapon).join(" and ")}` : ""}`;

/** After resistance. */
export function harmWords({ stress, type, hit, harm }: Landed): string {
  const effects = hit.effects ? counted(hit.effects, "effect") : "no effects";
  const injuries = harm.injuries ? counted(harm.injuries, "injury", "injuries") : "no injury";
  return `${stress} ${type} stress, ${effects}, ${injuries}`;
}

/** Each step from the dice to the injuries. */
export function working(
  rules: Rules,
  rolled: RolledHit,
  target: Target,
  morale: number[],
): string[] {
  const { type, stress: score } = rolled;
  const { hit, harm, triggered } = land(rules, rolled, target, morale);
  const full = resistance(rules, type, { ...target, morale_faces: morale });
  const steadied = type === "mental" && read(rules, morale).score;
  const named = [
    ...RESISTS[type].map((key) => target[key] && `${capitalised(key)} ${target[key]}`),
    steadied && `rolled Morale ${steadied}`,
  ];
  const [before, size] = [marked(target), target.maximum ?? null];
  return [
    `The dice score ${score}.`,
    hit.rolled > score && `Vicious adds ${hit.rolled - score}, making ${hit.rolled}.`,
    full > 0 && `Resistance is ${full}: ${joined(named, " + ")}.`,
    hit.resistance < full &&
      `Piercing ignores ${full - hit.resistance}, leaving ${hit.resistance}.`,
    full > 0 && `${hit.rolled} less ${hit.resistance} leaves ${hit.stress} stress.`,
    hit.stress >= rules.injuries.stress && `${rules.injuries.stress} or more at once is an injury.`,
    hit.stress > 0 &&
      (size === null
        ? "If this fills the stress track, add an injury."
        : `The track goes from ${before} to ${harm.track} of ${size}.`),
    hit.stress > 0 &&
      harm.track === size &&
      `${before === size ? "Stress on a full track" : "Filling the track"} is an injury.`,
    harm.injuries > 0 &&
      triggered.intense &&
      `Intense adds ${counted(rules.effects.intense_injuries, "injury", "injuries")}.`,
  ].filter((step) => typeof step === "string");
}

function stunWords(rules: Rules, target: Target, { hit, triggered }: Landed): string {
  const resilience = resilienceOf(rules, target);
  if (resilience === undefined)
    return `Stun: a target with Resilience ${hit.effects} or less loses its next turn.`;
  return triggered.stunned
    ? `Stun: with Resilience ${resilience}, the target loses its next turn.`
    : `Stun: too few effects for Resilience ${resilience}.`;
}

/** What the effects do besides stress and injuries. */
export function consequences(game: Game, rolled: RolledHit, target: Target): string[] {
  const landed = land(game.rules, rolled, target);
  const { triggered: t, type } = landed;
  const wriggle = pairing(game, game.rules.effects[`${type}_snare_test`]);
  return [
    t.area_targets &&
      `Area: the whole attack also hits ${counted(t.area_targets, "more target")} within Close range.`,
    t.backlash && `Backlash: the attacker takes ${t.backlash} stress.`,
    t.fatigue && `Drain: ${t.fatigue} Fatigue.`,
    t.persistent_rounds &&
      `Persistent: ${t.persistent_dice} CD of ${type} stress at the start of the target's turn, for ${counted(t.persistent_rounds, "round")}.`,
    t.snare_difficulty &&
      `Snare: no ${type} action but breaking free, with ${wriggle} at difficulty ${t.snare_difficulty}.`,
    ratings(rolled.weapon).stun && rolled.effects && stunWords(game.rules, target, landed),
  ].filter((step) => typeof step === "string");
}
