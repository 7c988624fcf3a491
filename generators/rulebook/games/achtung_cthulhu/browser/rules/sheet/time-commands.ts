// Rounds, scenes and missions. Each names the clock that it moves on from, so a repeat does nothing.
import type { Context } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";
import { checkNoneWaiting } from "../roll/commands";
import { newMission, newRound, newScene } from "./play";
import { SELF } from "./roll-commands";
import { type AgentSheet, done } from "./state";

type Span = "round" | "scene" | "mission";

export function timePasses(game: Game, sheet: AgentSheet, span: Span) {
  const who = sheet.character;
  const stress = who.condition === "active" ? "clears" : "stays, since you are defeated";
  const words = {
    round: "you may spend Fortune again.",
    scene: `stress ${stress}. Cover, Morale and ongoing effects end. Fortune and talents can be used again.`,
    mission:
      "Fortune, Ammo and talents refill. By our ruling, treated injuries heal, and untreated injuries and Fatigue stay.",
  }[span];
  const after = { round: newRound, scene: newScene, mission: newMission }[span](game, who);
  const play = {
    clock: sheet.play.clock + 1,
    countered: false,
    eased: span === "scene" ? who.stress - after.stress : 0,
    ...(span !== "round" && { tended: "", help: [] }),
  };
  return { ...done(sheet, `New ${span}`, after, play), line: `New ${span}: ${words}` };
}

const beginning =
  (span: Span) =>
  (sheet: AgentSheet, { clock }: { clock: number }, { game }: Context<Game>) => {
    if (clock !== sheet.play.clock) return undefined;
    // A waiting roll's costs belong to the scene that it was made in.
    if (span !== "round") checkNoneWaiting(game, sheet.play.rolls, SELF);
    return timePasses(game, sheet, span);
  };

export const TIME_COMMANDS = {
  "new-round": beginning("round"),
  "new-scene": beginning("scene"),
  "new-mission": beginning("mission"),
  /** Gives back the stress that the scene's opening cleared. */
  "go-unrested"(sheet: AgentSheet, _: object) {
    const stress = sheet.character.stress + sheet.play.eased;
    return done(sheet, "Keep stress, with no rest", { stress }, { eased: 0 });
  },
};
