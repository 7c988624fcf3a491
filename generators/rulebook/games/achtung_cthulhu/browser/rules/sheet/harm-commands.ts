import type { Commands } from "@common/rules/commands";
import { leftOver } from "@common/rules/lists";
import { counted, nameIn } from "@common/rules/words";
import type { AchtungCthulhu as Game, Ongoing } from "../../types";
import { dyingDice } from "../injuries";
import { burnDown, lasting } from "../ongoing";
import { harmWords } from "../roll/hit-words";
import { challengeSides, checkFaces } from "../roll/steps";
import { land, moraleDice, persistentBlow, persistentDice, type RolledHit } from "../roll/strike";
import { read, type StressType } from "../stress";
import { dyingRoll, injure, recovered, suffer } from "./harm";
import { type AgentSheet, done, targetOf } from "./state";

export const HARM_COMMANDS = {
  "take-hit"(sheet, { hit, morale }: { hit: RolledHit; morale: number[] }, { game }) {
    const target = targetOf(game, sheet.character);
    checkFaces(morale, moraleDice(hit.type, target), challengeSides(game.rules));
    const landed = land(game.rules, hit, target, morale);
    const rolled = morale.length ? `, after Morale rolled ${morale.join(", ")}` : "";
    const label = `Take ${landed.stress} ${hit.type} stress`;
    const line = `Taken: ${harmWords(landed)}${rolled}.`;
    return { ...done(sheet, label, suffer(game, sheet.character, landed)), line };
  },
  /** `rounds` are those left before this one. */
  burn(sheet, { rounds, faces }: { rounds: number; faces: number[] }, { game }) {
    const who = sheet.character;
    const { ongoing } = who;
    if (rounds === 0 || rounds !== ongoing.persistent_rounds) return undefined;
    const target = targetOf(game, who);
    checkFaces(faces, persistentDice(ongoing, target), challengeSides(game.rules));
    const landed = persistentBlow(game.rules, ongoing, target, faces);
    const burnt = suffer(game, { ...who, ongoing: burnDown(ongoing) }, landed);
    const line = `Persistent rolled ${faces.join(", ")}: ${harmWords(landed)}.`;
    return { ...done(sheet, "Roll Persistent", burnt), line };
  },
  "set-effects"(sheet, { changes }: { changes: Partial<Ongoing> }, { game }) {
    const ongoing = { ...sheet.character.ongoing, ...changes };
    const [ended] = leftOver(lasting(sheet.character.ongoing), lasting(ongoing));
    const label = ended ? `End ${nameIn(game.effects, ended)}` : "Change an effect";
    return done(sheet, label, { ongoing });
  },
  "add-injury": (sheet, { kind }: { kind: StressType }, { game }) =>
    done(sheet, `Add a ${kind} injury`, injure(game, sheet.character, kind)),
  /** `turn` is counted from 1. */
  "dying-roll"(sheet, { turn, faces }: { turn: number; faces: number[] }, { game }) {
    const who = sheet.character;
    const { rules } = game;
    if (who.condition !== "dying" || turn !== who.dying_turns + 1) return undefined;
    checkFaces(faces, dyingDice(rules, turn), challengeSides(rules));
    const effects = counted(read(rules, faces).effects, "effect");
    const after = dyingRoll(game, who, faces);
    const fate = after.condition === "dead" ? "die" : "hold on";
    const line = `Dying roll of ${faces.join(", ")}: ${effects}. You ${fate}.`;
    return { ...done(sheet, "Make a dying roll", after), line };
  },
  spare(sheet, _: object, { game }) {
    if (sheet.character.condition !== "dead") return undefined;
    return done(sheet, "Be spared", recovered(game, { ...sheet.character, condition: "defeated" }));
  },
} satisfies Commands<Game, AgentSheet>;
