// What holds whatever the dice say: the situation, the modifier, and whether the Move can be made.

import { withId } from "@common/rules/commands";
import { sum } from "@common/rules/sum";
import { capitalised, slugOf } from "@common/rules/words";
import type { Move } from "../../types";
import { penalty } from "../dread";
import { currentSkills, fate } from "../harm";
import { knownMoves, modifiersFor, usesLeft } from "../moves";
import { fillIn } from "../record";
import { canPay, rollModifier, type Situation, skillRolled, skillValue } from "../results";
import { type Attempt, actorOf } from "./setup";

/** The other Moves that are being used on this roll. */
export const helping = ({ game, roll: { setup, rerolled } }: Attempt): Move[] =>
  knownMoves(game, [...setup.invoked, ...(rerolled ? [rerolled.by] : [])]);

export function situation(attempt: Attempt): Situation {
  const { game, seat, move, roll } = attempt;
  const { actor, setup, foe, paid } = roll;
  // Without a sheet, using a Move to re-roll is the only sign that the player has it.
  const known = actor?.moves ?? (roll.rerolled ? [roll.rerolled.by] : []);
  const also = helping(attempt).map((each) => each.on_use);
  const shared = {
    modifiers: modifiersFor(game, move, known, setup.invoked),
    threat: foe.threat,
    terror: foe.terror,
    enemy_type: game.monsters[foe.monster ?? ""]?.type ?? null,
    skill: setup.skill,
    also,
  };
  const now = actorOf(game, seat);
  if (!actor || !now) {
    const left = (key: "ammo" | "supplies") =>
      setup.last ? sum([move.on_use, ...also].map((each) => each[key])) : null;
    return {
      ...shared,
      skills: Object.fromEntries(game.rules.skills.map(({ id }) => [id, setup.value])),
      weapon_damage: move.weapon && setup.damage,
      ammo: left("ammo"),
      supplies: left("supplies"),
    };
  }
  // A price must have been in hand when the dice fell, and not have been spent since.
  const weapon = withId(actor.weapons, setup.weapon ?? "");
  const loaded = (withId(now.weapons, setup.weapon ?? "")?.ammo ?? 0) + paid.ammo;
  return {
    ...shared,
    skills: currentSkills(game.rules, actor.skills, actor.infected),
    weapon_damage: move.weapon && (weapon?.damage ?? null),
    ammo: move.weapon && !weapon?.capacity ? null : Math.min(weapon?.ammo ?? 0, loaded),
    supplies: Math.min(actor.supplies, now.supplies + paid.supplies),
  };
}

/** The modifier, and the named terms that add up to it. */
export function modifierOf(attempt: Attempt, at = situation(attempt)) {
  const { game, move } = attempt;
  const { actor, setup } = attempt.roll;
  const [rolled, value] = [skillRolled(move, at), skillValue(move, at)];
  const name = game.rules.skills.find(({ id }) => id === rolled)?.name;
  const skill = name && (actor || !move.any_skill) ? name : "Skill";
  const infection = actor ? value - (actor.skills[rolled ?? ""] ?? 0) : 0;
  const others: [name: string, value: number][] = [
    ["infection", infection],
    ["Moves", rollModifier(move, at) - value],
    ["circumstance", setup.circumstance],
    ["Dread", penalty(game.rules, setup.penalty)],
  ];
  const terms = [[skill, value - infection] as const, ...others.filter(([, by]) => by !== 0)];
  return { skill, terms, modifier: sum(terms.map(([, by]) => by)) };
}

/** Why the Move cannot be made like this, if it cannot. */
export function obstacle(attempt: Attempt): string | undefined {
  const { game, seat, move, roll } = attempt;
  const who = seat.character;
  if (!who) return undefined;
  const { health, sanity } = fillIn(game, who);
  if (fate(health, sanity) !== "playing") return `The ${fate(health, sanity)} make no Moves.`;
  const spent = [move, ...helping(attempt)].find(
    (each) => usesLeft(each, who.used) === 0 && !roll.paid.uses.includes(slugOf(each)),
  );
  if (spent?.limit)
    return `${spent.name} has no uses left in this ${capitalised(spent.limit.per)}.`;
  const at = situation(attempt);
  if (canPay([move.on_use], at)) return undefined;
  return canPay([move.on_use], { ...at, ammo: null })
    ? `There is too little Ammo loaded for ${move.name}. Reload, or change weapons.`
    : `You have too few medical supplies for ${move.name}.`;
}
