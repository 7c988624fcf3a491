import type { Commands } from "@common/rules/commands";
import { counted, nameIn } from "@common/rules/words";
import type { AchtungCthulhu as Game, Ongoing } from "../../types";
import { dies, dyingDice } from "../injuries";
import { burnDown, ENDED, type Lasting } from "../ongoing";
import { harmWords } from "../roll/hit-words";
import { challengeSides, checkFaces } from "../roll/steps";
import { land, moraleDice, persistentBlow, persistentDice, type RolledHit } from "../roll/strike";
import { read, type StressType } from "../stress";
import { dyingRoll, injure, recovered, suffer } from "./harm";
import { type AgentSheet, targetOf, withAgent } from "./state";

export const HARM_COMMANDS = {
  "take-hit"(sheet, { hit, morale }: { hit: RolledHit; morale: number[] }, { game }) {
    const target = targetOf(game, sheet.character);
    checkFaces(morale, moraleDice(hit.type, target), challengeSides(game.rules));
    const landed = land(game.rules, hit, target, morale);
    const rolled = morale.length ? `, after Morale rolled ${morale.join(", ")}` : "";
    return {
      state: withAgent(sheet, suffer(game, sheet.character, landed)),
      label: `Take ${landed.stress} ${hit.type} stress`,
      line: `Taken: ${harmWords(landed)}${rolled}.`,
    };
  },
  /** `rounds` are those left before this one. */
  burn(sheet, { rounds, faces }: { rounds: number; faces: number[] }, { game }) {
    const who = sheet.character;
    const { ongoing } = who;
    if (rounds === 0 || rounds !== ongoing.persistent_rounds) return undefined;
    const target = targetOf(game, who);
    checkFaces(faces, persistentDice(ongoing, target), challengeSides(game.rules));
    const landed = persistentBlow(game.rules, ongoing, target, faces);
    return {
      state: withAgent(sheet, suffer(game, { ...who, ongoing: burnDown(ongoing) }, landed)),
      label: "Roll Persistent",
      line: `Persistent rolled ${faces.join(", ")}: ${harmWords(landed)}.`,
    };
  },
  "end-effect": (sheet, { effect }: { effect: Lasting }, { game }) => ({
    state: withAgent(sheet, { ongoing: { ...sheet.character.ongoing, ...ENDED[effect] } }),
    label: `End ${nameIn(game.effects, effect)}`,
  }),
  "mark-effects": (sheet, { changes }: { changes: Partial<Ongoing> }) => ({
    state: withAgent(sheet, { ongoing: { ...sheet.character.ongoing, ...changes } }),
    label: "Change an effect",
  }),
  "add-injury": (sheet, { kind }: { kind: StressType }, { game }) => ({
    state: withAgent(sheet, injure(game, sheet.character, kind)),
    label: `Add a ${kind} injury`,
  }),
  /** `turn` is counted from 1. */
  "dying-roll"(sheet, { turn, faces }: { turn: number; faces: number[] }, { game }) {
    const who = sheet.character;
    const { rules } = game;
    if (who.condition !== "dying" || turn !== who.dying_turns + 1) return undefined;
    checkFaces(faces, dyingDice(rules, turn), challengeSides(rules));
    const effects = counted(read(rules, faces).effects, "effect");
    return {
      state: withAgent(sheet, dyingRoll(game, who, faces)),
      label: "Make a dying roll",
      line: `Dying roll of ${faces.join(", ")}: ${effects}. You ${dies(rules, faces) ? "die" : "hold on"}.`,
    };
  },
  spare(sheet, _: object, { game }) {
    if (sheet.character.condition !== "dead") return undefined;
    return {
      state: withAgent(sheet, recovered(game, { ...sheet.character, condition: "defeated" })),
      label: "Be spared",
    };
  },
} satisfies Commands<Game, AgentSheet>;
