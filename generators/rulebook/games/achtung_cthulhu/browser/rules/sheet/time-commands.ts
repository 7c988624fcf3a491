// New rounds, scenes and missions. Each names the clock that it moves on from.
import { type Context, refuse } from "@common/rules/commands";
import type { AchtungCthulhu, Agent } from "../../types";
import { waitingRoll } from "../roll/record";
import { nameOf } from "../roll/words";
import { newMission, newRound, newScene } from "./play";
import { SELF } from "./roll-commands";
import { type AgentSheet, withAgent } from "./state";

type Game = AchtungCthulhu;
type Given = Context<Game>;

/** A waiting roll's costs belong to the scene that it was made in. */
function nextScene(game: Game, sheet: AgentSheet, who: Agent): AgentSheet {
  const waiting = waitingRoll(sheet.play.rolls, SELF);
  if (waiting) refuse(`${nameOf(game, waiting)} is waiting. Apply it or drop it first.`);
  return withAgent(sheet, who, { clock: sheet.play.clock + 1, countered: false, tended: "" });
}

export const TIME_COMMANDS = {
  "new-round"(sheet: AgentSheet, { clock }: { clock: number }, { game }: Given) {
    if (clock !== sheet.play.clock) return undefined;
    const state = withAgent(sheet, newRound(game, sheet.character), {
      clock: clock + 1,
      countered: false,
    });
    return { state, label: "New round", line: "New round: you may spend Fortune again." };
  },
  "new-scene"(
    sheet: AgentSheet,
    { clock, rested }: { clock: number; rested: boolean },
    { game }: Given,
  ) {
    if (clock !== sheet.play.clock) return undefined;
    const stress =
      sheet.character.condition !== "active"
        ? "stays, since you are defeated"
        : rested
          ? "clears"
          : "stays";
    return {
      state: nextScene(game, sheet, newScene(game, sheet.character, rested)),
      label: "New scene",
      line: `New scene: stress ${stress}. Cover, Morale and ongoing effects end. Fortune and talents can be used again.`,
    };
  },
  "new-mission"(sheet: AgentSheet, { clock }: { clock: number }, { game }: Given) {
    if (clock !== sheet.play.clock) return undefined;
    return {
      state: nextScene(game, sheet, newMission(game, sheet.character)),
      label: "New mission",
      line: "New mission: Fortune, Ammo and talents refill. By our ruling, treated injuries heal, and untreated injuries and Fatigue stay.",
    };
  },
};
