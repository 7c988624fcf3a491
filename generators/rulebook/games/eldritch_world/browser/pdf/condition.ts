// The state of play that has no box on the record. `print/condition.py` mirrors this.

import { capitalised, joined, nameIn } from "@common/rules/words";
import { currentSkills } from "../rules/harm";
import { usesText } from "../rules/moves";
import { fillIn, type InvestigatorFile } from "../rules/record";
import { enemyText } from "../rules/roll/wording";
import type { EldritchWorld } from "../types";

/** Sentences, the gravest first. */
export function* condition(game: EldritchWorld, who: InvestigatorFile): Generator<string> {
  const { used = {}, chapter = 1, act = 1 } = who;
  if (who.infected) {
    const { infection_skill: skill, infection_penalty: penalty } = game.rules.harm;
    const value = currentSkills(game.rules, fillIn(game, who).skills, true)[skill] ?? 0;
    const lowered = `-${penalty} ${capitalised(skill)}, making it ${signed(value)}`;
    yield `Infected: ${lowered}, until cured or at full Health.`;
  }
  if (who.healing_due) yield `${who.healing_due} Health arrives when the next Scene opens.`;
  for (const slug of Object.keys(used).sort()) {
    const uses = usesText(game.moves[slug], used) ?? `${used[slug]} used`;
    if (used[slug]) yield `${nameIn(game.moves, slug)}: ${uses}.`;
  }
  const foe = who.foe && joined([nameIn(game.monsters, who.foe.monster), enemyText(who.foe)], ", ");
  if (foe) yield `Facing: ${foe}.`;
  if (chapter !== 1 || act !== 1) yield `Chapter ${chapter}, Act ${act}.`;
  for (const { id, text } of game.rules.experience.awards) {
    const count = who.awarded?.[id];
    if (count) yield `Paid this Act: ${text}${count > 1 ? ` ×${count}` : ""}.`;
  }
}

export const signed = (value: number): string => (value > 0 ? `+${value}` : String(value));
