import type { Rules } from "../types";
import { read } from "./stress";

/** The track and any new injuries. `stress` is after resistance, and `maximum` after Fatigue. */
export function takeHit(
  rules: Rules,
  track: number,
  maximum: number,
  stress: number,
  intense = false,
) {
  if (stress === 0) return { track, injuries: 0 };
  let injuries = Number(stress >= rules.injuries.stress) + Number(track + stress >= maximum);
  if (injuries && intense) injuries += rules.effects.intense_injuries;
  return { track: Math.min(track + stress, maximum), injuries };
}

/** `roseWith` is how many injuries an agent had on getting up: one more fells them again. */
export function condition(
  rules: Rules,
  physical: number,
  mental: number,
  roseWith = 0,
): "active" | "defeated" | "dying" {
  if (physical + mental < Math.max(rules.injuries.defeat, roseWith + 1)) return "active";
  return physical > mental ? "dying" : "defeated";
}

/** The Challenge Dice to roll at the end of a dying turn, counted from 1. */
export const dyingDice = (rules: Rules, turn: number): number =>
  rules.injuries.dying_dice + (turn - 1) * rules.injuries.dying_dice_per_turn;

/** Whether one dying roll kills. Effects do not carry over to the next. */
export const dies = (rules: Rules, faces: readonly number[]): boolean =>
  read(rules, faces).effects >= rules.injuries.deadly_effects;
