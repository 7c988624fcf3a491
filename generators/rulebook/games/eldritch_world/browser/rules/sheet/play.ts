// What an evening's play does to an Investigator's file.
import type { EldritchWorld, Investigator } from "../../types";
import { lose, openScene, type Patient, restore, treat } from "../harm";
import { refresh, type Span } from "../moves";
import { fillIn } from "../record";
import type { Result } from "../results";

export const TRACKS = [
  ["health", "Health"],
  ["sanity", "Sanity"],
] as const;
export type TrackName = (typeof TRACKS)[number][0];

/** A full track is left out, so that it follows its maximum. Full Health ends an infection. */
export function setTrack(game: EldritchWorld, who: Investigator, track: TrackName, to: number) {
  const full = to >= fillIn(game, who)[`max_${track}`];
  const infected = who.infected && !(full && track === "health");
  return { ...who, infected, [track]: full ? null : Math.max(0, to) };
}

export function moveTrack(game: EldritchWorld, who: Investigator, track: TrackName, by: number) {
  const record = fillIn(game, who);
  const [now, most] = [record[track], record[`max_${track}`]];
  return setTrack(game, who, track, by < 0 ? lose(now, -by) : restore(now, by, most));
}

function nurse(game: EldritchWorld, who: Investigator, care: (patient: Patient) => Patient) {
  const { health, infected, healing_due } = care({ ...who, ...fillIn(game, who) });
  return setTrack(game, { ...who, infected, healing_due }, "health", health);
}

/** What a result does to whoever made the Move, who may be its patient too. */
export function undergo(game: EldritchWorld, who: Investigator, result: Result, patient: boolean) {
  const { take, lose_sanity, heal, heal_later, hurt, infect, cure, restore_sanity } = result;
  const harmed = moveTrack(game, moveTrack(game, who, "health", -take), "sanity", -lose_sanity);
  if (!patient) return harmed;
  const treated = nurse(game, harmed, (each) => treat(each, heal, heal_later, hurt, infect, cure));
  return moveTrack(game, treated, "sanity", restore_sanity);
}

/** Ends a Conflict, Scene, Act or Chapter, and with it each shorter span. */
export function endSpan(game: EldritchWorld, who: Investigator, span: Span): Investigator {
  const rested = { ...who, foe: null, used: refresh(game, who.used, span) };
  if (span === "conflict") return rested;
  const next = who.healing_due > 0 ? nurse(game, rested, openScene) : rested;
  if (span === "act") return { ...next, awarded: {}, act: who.act + 1 };
  return span === "chapter" ? { ...next, awarded: {}, act: 1, chapter: who.chapter + 1 } : next;
}
