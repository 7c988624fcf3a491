// Treatment and healing.

import { type Commands, refuse, without } from "@common/rules/commands";
import { entriesOf, withEntries } from "@common/rules/sheet";
import type { Agent, AchtungCthulhu as Game } from "../../types";
import { heal, stabilise } from "../recovery";
import { challengeSides, checkFaces } from "../roll/steps";
import { read } from "../stress";
import { recovered, rise, trackOf, treat, untreated, withInjury } from "./harm";
import { type AgentSheet, done } from "./state";

const placeOf = (sheet: AgentSheet, id: string): number =>
  entriesOf(sheet, "injuries").findIndex((each) => each.id === id);

function checkUntended({ play }: AgentSheet): void {
  if (play.tended)
    refuse("You have had this scene's Medicine test. Tap New scene when the GM calls it.");
}

export const CARE_COMMANDS = {
  heal(sheet, { faces }: { faces: number[] }, { game }) {
    checkUntended(sheet);
    checkFaces(faces, Math.max(faces.length, 1), challengeSides(game.rules));
    const stress = heal(game.rules, trackOf(game, sheet.character).track, faces);
    const { score } = read(game.rules, faces);
    const line = `Rolled ${faces.join(", ")}: heal ${score} stress.`;
    return { ...done(sheet, `Heal ${score} stress`, { stress }, { tended: "stress" }), line };
  },
  "treat-injury"(sheet, { id }: { id: string }) {
    const place = placeOf(sheet, id);
    if (sheet.character.injuries[place]?.treated !== false) return undefined;
    checkUntended(sheet);
    const play = { tended: id, reprieves: [...sheet.play.reprieves, id] };
    return done(sheet, `Treat injury ${place + 1}`, treat(sheet.character, place), play);
  },
  /** Takes a treatment back, and with it the scene's Medicine test and any rise that it gave. */
  "reopen-injury"(sheet, { id }: { id: string }, { game }) {
    const place = placeOf(sheet, id);
    if (!sheet.character.injuries[place]?.treated) return undefined;
    const who = withInjury(sheet.character, place, { treated: false });
    const { tended, reprieves: before } = sheet.play;
    const reprieves = before.filter((each) => each !== id);
    // A file does not say what raised its agent, but with nothing treated it was not treatment.
    const raisedByIt = before.includes(id) || untreated(who) === who.injuries.length;
    const falls =
      who.condition === "active" &&
      who.injuries.length >= game.rules.injuries.defeat &&
      reprieves.length === 0 &&
      raisedByIt;
    const after: Agent = falls ? { ...who, condition: "defeated", avoided_defeat: false } : who;
    const play = { reprieves, tended: tended === id ? "" : tended };
    return done(sheet, `Reopen injury ${place + 1}`, after, play);
  },
  "describe-injury"(sheet, { id, name }: { id: string; name: string }) {
    const place = placeOf(sheet, id);
    return done(
      sheet,
      `Describe injury ${place + 1}`,
      withInjury(sheet.character, place, { name }),
    );
  },
  "remove-injury"(sheet, { id }: { id: string }, { game }) {
    if (placeOf(sheet, id) < 0) return undefined;
    const rest = withEntries(sheet, "injuries", without(entriesOf(sheet, "injuries"), id));
    return done(rest, `Remove injury ${placeOf(sheet, id) + 1}`, recovered(game, rest.character));
  },
  /** One who was treated while they lay dying now rises. */
  stabilise(sheet) {
    const who = sheet.character;
    if (who.condition !== "dying") return undefined;
    const stable = { ...who, condition: stabilise(who.condition), dying_turns: 0 };
    return done(sheet, "Be stabilised", sheet.play.reprieves.length ? rise(stable) : stable);
  },
  "recover-fully"(sheet, _: object, { game }) {
    const unhurt = { ...sheet.character, stress: 0, fatigue: 0, injuries: [] };
    return done(sheet, "Recover fully", recovered(game, unhurt));
  },
} satisfies Commands<Game, AgentSheet>;
