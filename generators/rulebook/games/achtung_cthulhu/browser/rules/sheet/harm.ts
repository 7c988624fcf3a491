// What stress, Fatigue, injuries and their treatment do to an agent's file.
import type { Agent, AchtungCthulhu as Game, Injury } from "../../types";
import { derive } from "../agent";
import * as fatigue from "../fatigue";
import { condition, dies, takeHit } from "../injuries";
import { afflict, type Blow } from "../ongoing";
import { afterTreatment } from "../recovery";
import type { StressType } from "../stress";

export const trackOf = (game: Game, who: Agent) =>
  fatigue.trackOf(game.rules, derive(game, who).max_stress, who);

export const untreated = (who: Agent): number =>
  who.injuries.filter(({ treated }) => !treated).length;

function byInjuries(game: Game, { injuries }: Agent) {
  const physical = injuries.filter(({ type }) => type === "physical").length;
  return condition(game.rules, physical, injuries.length - physical);
}

/** A new injury fells anyone who has enough of them, even after they got back up. */
export function injure(game: Game, who: Agent, type: StressType, count = 1): Agent {
  const fresh = Array.from({ length: count }, () => ({ type, name: "", treated: false }));
  const hurt = { ...who, injuries: [...who.injuries, ...fresh] };
  const state = byInjuries(game, hurt);
  if (count === 0 || state === "active" || who.condition === "dead" || who.condition === "dying")
    return hurt;
  if (who.condition === "unconscious" && state === "defeated") return hurt;
  return { ...hurt, condition: state, dying_turns: 0, avoided_defeat: false };
}

export function tire(game: Game, who: Agent, dose: number): Agent {
  if (dose === 0) return who;
  const rested = derive(game, who).max_stress;
  const senseless =
    who.condition === "unconscious" ||
    (who.condition !== "active" && fatigue.overcome(game.rules, rested, who.fatigue));
  const after = fatigue.take(game.rules, rested, who.stress, who.fatigue, dose, senseless);
  const tired = { ...who, fatigue: after.fatigue, stress: after.track };
  if (after.condition === "conscious" || who.condition === "dead") return tired;
  const stillDying = who.condition === "dying" && after.condition === "unconscious";
  // A mantle holds its spells only until unconsciousness.
  return {
    ...tired,
    condition: stillDying ? "dying" : after.condition,
    mantle: [],
    avoided_defeat: false,
  };
}

export function suffer(game: Game, who: Agent, blow: Blow): Agent {
  const { track, maximum } = trackOf(game, who);
  const harm = takeHit(game.rules, track, maximum, blow.stress, blow.triggered.intense);
  const marked = { ...who, stress: harm.track, ongoing: afflict(who.ongoing, blow) };
  return tire(game, injure(game, marked, blow.type, harm.injuries), blow.triggered.fatigue);
}

/** Raises an agent once whatever felled them has gone. */
export function recovered(game: Game, who: Agent): Agent {
  const state = byInjuries(game, who);
  const spent = fatigue.overcome(game.rules, derive(game, who).max_stress, who.fatigue);
  if (who.condition === "dead" || (who.condition !== "unconscious" && state !== "active"))
    return who;
  if (spent)
    return who.condition === "active" ? who : { ...who, condition: "unconscious", dying_turns: 0 };
  const after = state === "active" ? state : "defeated";
  return { ...who, condition: after, dying_turns: 0, avoided_defeat: false };
}

export const setFatigue = (game: Game, who: Agent, to: number): Agent =>
  to > who.fatigue
    ? tire(game, who, to - who.fatigue)
    : recovered(game, { ...who, fatigue: Math.max(to, 0) });

export const withInjury = (who: Agent, place: number, changes: Partial<Injury>): Agent => ({
  ...who,
  injuries: who.injuries.map((each, at) => (at === place ? { ...each, ...changes } : each)),
});

export const treat = (who: Agent, place: number) => rise(withInjury(who, place, { treated: true }));

/** What treatment does for one whom injuries defeated. */
export function rise(who: Agent): Agent {
  const after = afterTreatment(who.condition);
  return after === who.condition ? who : { ...who, condition: after, avoided_defeat: true };
}

export const dyingRoll = (game: Game, who: Agent, faces: readonly number[]): Agent =>
  dies(game.rules, faces)
    ? { ...who, condition: "dead" }
    : { ...who, dying_turns: who.dying_turns + 1 };
