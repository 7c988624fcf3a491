// What a roll costs an agent, and what it does for them.
import { refuse, withId } from "@common/rules/commands";
import type { AchtungCthulhu, Agent } from "../../types";
import { writtenOut } from "../agent";
import { shakeOff } from "../fatigue";
import { ENDED, lasting } from "../ongoing";
import { catchBreath } from "../recovery";
import { rollCommands } from "../roll/commands";
import type { Roll } from "../roll/record";
import { purposeOf } from "../roll/subjects";
import { setFatigue, suffer, trackOf } from "./harm";
import { ammoOf, fortuneBar, payFortune, spendUse } from "./play";
import { type AgentSheet, actorOf, withAgent } from "./state";

/** The `by` of an agent's own rolls. */
export const SELF = "";

/** What a pass brings. `eased` is the Momentum spent to remove more. */
function relieved(game: AchtungCthulhu, who: Agent, { order }: Roll, eased: number): Agent {
  const purpose = purposeOf(order.subject);
  const ending = purpose === "break-free" ? "snare" : purpose === "catch-breath" && order.ending;
  if (ending && lasting(who.ongoing).includes(ending))
    return { ...who, ongoing: { ...who.ongoing, ...ENDED[ending] } };
  if (purpose === "shake-off")
    return setFatigue(game, who, shakeOff(game.rules, who.fatigue, eased));
  if (purpose !== "catch-breath") return who;
  const resilience = who.skills[game.rules.stress.skill] ?? 0;
  return { ...who, stress: catchBreath(trackOf(game, who).track, resilience, eased) };
}

export const ROLL_COMMANDS = rollCommands<AgentSheet>({
  rolls: ({ play }) => play.rolls,
  withRolls: (sheet, rolls) => withAgent(sheet, {}, { rolls }),
  actor: (game, { character }) =>
    character.condition === "dead" ? refuse("The dead cannot roll.") : actorOf(game, character),
  pay(game, sheet, { fortune, ammo, talents, counterspell }, { order }) {
    const who = sheet.character;
    if (fortune > 0 && fortuneBar(game, who)) refuse(fortuneBar(game, who));
    if (ammo > ammoOf(game, who))
      refuse(`That needs ${ammo} Ammo, and you have ${ammoOf(game, who)}.`);
    if (counterspell && sheet.play.countered)
      refuse("You have made this round's Counterspell. Tap New round when the GM calls it.");
    const used = writtenOut(who.talents, game.talents).filter(({ name }) => talents.includes(name));
    const paid = {
      ...used.reduce(spendUse, payFortune(game, who, fortune)),
      ...(ammo > 0 && { ammo: ammoOf(game, who) - ammo }),
      counterspelled: who.counterspelled || counterspell,
    };
    const help = sheet.play.help.filter(({ id }) => !withId(order.plan.lent, id));
    return withAgent(sheet, paid, { countered: sheet.play.countered || counterspell, help });
  },
  settle(game, sheet, { suffers, passed, eased }, roll) {
    const hurt = suffers.reduce((who, blow) => suffer(game, who, blow), sheet.character);
    return withAgent(sheet, passed ? relieved(game, hurt, roll, eased) : hurt);
  },
});
