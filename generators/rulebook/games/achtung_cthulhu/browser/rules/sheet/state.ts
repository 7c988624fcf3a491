// An agent in play: what a sheet keeps besides their file, and how the rollers see them.
import type { Sheet } from "@common/rules/sheet";
import * as v from "valibot";
import type { AchtungCthulhu, Agent } from "../../types";
import { derive, writtenOut } from "../agent";
import { spendable } from "../fortune";
import { offer } from "../live/letters";
import { lasting } from "../ongoing";
import type { Actor, Target } from "../roll/actors";
import { lentDie, rollsSchema } from "../roll/record";
import { trackOf, untreated } from "./harm";
import { ammoOf, fortuneOf, usesLeft } from "./play";

const count = v.optional(v.pipe(v.number(), v.integer()), 0);

export const playSchema = v.strictObject({
  rolls: rollsSchema,
  /** Counts the rounds, scenes and missions begun, so that none begins twice. */
  clock: count,
  /** Whether this round's Counterspell is made. */
  countered: v.optional(v.boolean(), false),
  /** What this scene's Medicine test went to: `stress`, or an injury's id. */
  tended: v.optional(v.string(), ""),
  /** What raises an agent, each gained since their last injury: `fortune`, or a treated injury's id. */
  reprieves: v.optional(v.array(v.string()), () => []),
  /** The stress that this scene's opening cleared, until a round passes. */
  eased: count,
  /** At a live table: the hits that wait to be applied, and helpers' dice for the next test. */
  hits: v.optional(v.array(v.object({ id: v.string(), ...offer.entries })), () => []),
  help: v.optional(v.array(lentDie), () => []),
  /** The Challenge Dice that a healer has won, until they are rolled. */
  healing: count,
});

export type Play = v.InferOutput<typeof playSchema>;
export type AgentSheet = Sheet<Agent, Play>;

/** A new injury ends every reprieve. */
export function withAgent(sheet: AgentSheet, changes: Partial<Agent>, play?: Partial<Play>) {
  const character = { ...sheet.character, ...changes };
  const hurt = character.injuries.length > sheet.character.injuries.length;
  return { ...sheet, character, play: { ...sheet.play, ...(hurt && { reprieves: [] }), ...play } };
}

/** What a command gives: the agent after it, under its name for Undo. */
export const done = (
  sheet: AgentSheet,
  label: string,
  changes: Partial<Agent>,
  play?: Partial<Play>,
) => ({ state: withAgent(sheet, changes, play), label });

export function targetOf(game: AchtungCthulhu, who: Agent): Target {
  const { armour, courage } = derive(game, who);
  const { skills, cover, morale, morale_dice } = who;
  return { ...trackOf(game, who), skills, armour, courage, cover, morale, morale_dice };
}

export function actorOf(game: AchtungCthulhu, who: Agent): Actor {
  const { name, attributes, skills, focuses, caster } = who;
  return {
    ...targetOf(game, who),
    ...{ name, attributes, skills, focuses, caster },
    injuries: untreated(who),
    talents: writtenOut(who.talents, game.talents).filter(
      (talent) => talent.test && usesLeft(who, talent) > 0,
    ),
    fortune: spendable(game.rules, fortuneOf(game, who), who.fortune_spent, who.in_combat),
    ammo: ammoOf(game, who),
    power: derive(game, who).power,
    lasting: lasting(who.ongoing),
  };
}
