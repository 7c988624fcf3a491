// Spending what an agent has, and what each new round, scene and mission gives back.

import { sum } from "@common/rules/sum";
import { slugify, slugOf } from "@common/rules/words";
import type { Agent, AchtungCthulhu as Game, Spend, TalentStats } from "../../types";
import { derive, writtenOut } from "../agent";
import { canSpend, spendable } from "../fortune";
import { UNHINDERED } from "../ongoing";
import * as recovery from "../recovery";
import { recovered } from "./harm";

export const fortuneOf = (game: Game, who: Agent): number =>
  who.fortune ?? derive(game, who).fortune;
export const ammoOf = (game: Game, who: Agent): number => who.ammo ?? derive(game, who).ammo;

const talentKey = (talent: TalentStats & { id?: string }): string =>
  talent.id ? slugOf({ id: talent.id }) : talent.name.trim() || "Unnamed";

/** A file may count a talent's uses under its id or its name. */
const countsFor = (talent: TalentStats, key: string): boolean =>
  key === talentKey(talent) ||
  [talentKey(talent), talent.name].map(slugify).includes(slugify(slugOf({ id: key })) || "?");

export function usesLeft(who: Agent, talent: TalentStats): number {
  const spent = Object.entries(who.talent_uses).filter(([key]) => countsFor(talent, key));
  return Math.max(
    (talent.uses ?? Number.POSITIVE_INFINITY) - sum(spent.map(([, uses]) => uses)),
    0,
  );
}

export function spendUse(who: Agent, talent: TalentStats): Agent {
  if (talent.uses === null) return who;
  const key = talentKey(talent);
  return { ...who, talent_uses: { ...who.talent_uses, [key]: (who.talent_uses[key] ?? 0) + 1 } };
}

/** Why no Fortune can be spent now, if none can. */
export function fortuneBar(game: Game, who: Agent): string {
  const fortune = fortuneOf(game, who);
  if (fortune === 0) return "You have no Fortune left.";
  if (spendable(game.rules, fortune, who.fortune_spent, who.in_combat) > 0) return "";
  return who.in_combat
    ? "You have spent this round's Fortune."
    : "You have spent this scene's Fortune. In a fight, tap New round.";
}

export function payFortune(game: Game, who: Agent, cost: number): Agent {
  if (cost === 0) return who;
  return {
    ...who,
    fortune: Math.max(fortuneOf(game, who) - cost, 0),
    fortune_spent: who.fortune_spent + cost,
  };
}

const isExtraAction = (spend: Spend) => slugOf(spend) === "additional-major-action";

export function mayBuy(game: Game, who: Agent, spend: Spend): boolean {
  const used = Number(isExtraAction(spend) && who.extra_action_used);
  return canSpend(game.rules, spend, fortuneOf(game, who), who.fortune_spent, who.in_combat, used);
}

/** One of Fortune's spends. */
export function buy(game: Game, who: Agent, spend: Spend): Agent {
  const paid = payFortune(game, who, spend.costs[0]?.amount ?? 0);
  if (isExtraAction(spend)) return { ...paid, extra_action_used: true };
  if (slugOf(spend) !== "avoid-defeat") return paid;
  return { ...paid, condition: "active", dying_turns: 0, avoided_defeat: true };
}

function refreshed(game: Game, who: Agent, spans: TalentStats["per"][]): Agent["talent_uses"] {
  const fresh = writtenOut(who.talents, game.talents).filter(({ per }) => spans.includes(per));
  const stays = (key: string) => !fresh.some((talent) => countsFor(talent, key));
  return Object.fromEntries(Object.entries(who.talent_uses).filter(([key]) => stays(key)));
}

/** What lasts until a turn, such as Stun, is left alone: that turn may be yet to come. */
export const newRound = (game: Game, who: Agent): Agent => ({
  ...who,
  in_combat: true,
  fortune_spent: 0,
  talent_uses: refreshed(game, who, ["round"]),
});

export const newScene = (game: Game, who: Agent, rested = true): Agent => ({
  ...who,
  stress: recovery.newScene(who.stress, who.condition !== "active", rested),
  in_combat: false,
  fortune_spent: 0,
  extra_action_used: false,
  cover: 0,
  morale: 0,
  morale_dice: 0,
  counterspelled: false,
  ongoing: UNHINDERED,
  talent_uses: refreshed(game, who, ["round", "scene"]),
});

/** Treated injuries heal. Untreated ones and Fatigue stay, since no rule removes them. */
export function newMission(game: Game, who: Agent): Agent {
  const injuries = who.injuries.filter(({ treated }) => !treated);
  const healed = recovered(game, { ...who, injuries });
  return { ...newScene(game, healed), fortune: null, ammo: null, talent_uses: {} };
}
