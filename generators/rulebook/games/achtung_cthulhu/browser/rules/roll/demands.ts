// What each kind of roll asks: its test, its defence, and the Challenge Dice that follow.
import type { AchtungCthulhu as Game } from "../../types";
import { attackDifficulty, reachPenalty } from "../attacks";
import * as magic from "../magic";
import { complicationRange } from "../skill-tests";
import type { Demand } from "./plan";
import type { Draft } from "./record";
import type { Strike } from "./strike";
import type { Of } from "./subjects";

export interface Demands {
  test?: Omit<Demand, "who" | "fortune">;
  defence?: Pick<Demand, "test" | "difficulty">;
  /** Before any dice are bought. */
  strike?: Omit<Strike, "target">;
  /** A spell's. */
  cost?: Omit<Strike, "target">;
  ammo?: number;
}

export const casterOf = (game: Game, { actor, order }: Draft): string =>
  order.caster || actor?.caster || (Object.keys(game.casters)[0] ?? "");

/** A Counterspell's own dice, and how many more a caster of its kind may push for. */
export function powerOf(game: Game, draft: Draft): { power: number; room: number } {
  const caster = game.casters[casterOf(game, draft)];
  const power = draft.order.power ?? draft.actor?.power ?? caster?.power ?? 0;
  return { power, room: Math.max((caster?.pushed_power ?? 0) - power, 0) };
}

function attack(game: Game, { actor, order }: Draft, { weapon }: Of<"attack">): Demands {
  const { rules } = game;
  const { type, range } = weapon;
  const kind = game.attacks[type];
  const distance = (type === "ranged" && order.distance) || (range ?? undefined);
  const salvo = weapon.salvo.filter(({ effect }) => effect === order.salvo);
  return {
    test: {
      test: kind?.test,
      difficulty: attackDifficulty(game, type, range, distance, order.prone, order.engaged),
      range: complicationRange(rules, 0, actor?.injuries),
      aimed: order.aimed,
    },
    ...(kind?.defence && { defence: { test: kind.defence, difficulty: rules.combat.difficulty } }),
    strike: {
      dice: weapon.stress,
      weapon: [...weapon.effects, ...salvo],
      type: kind?.stress_type ?? "physical",
    },
    ammo: weapon.ammo + (salvo.length ? rules.combat.salvo_ammo : 0),
  };
}

function casting(game: Game, draft: Draft, { spell }: Of<"spell">): Demands {
  const { rules } = game;
  const { countered, engaged } = draft.order;
  const { difficulty, stress, cost } = spell;
  const harder = countered * rules.magic.counter_difficulty + (engaged ? reachPenalty(rules) : 0);
  return {
    test: {
      test: { attribute: game.casters[casterOf(game, draft)]?.attribute ?? "", skill: spell.skill },
      difficulty: difficulty + harder,
      range: magic.complicationRange(rules, difficulty, draft.actor?.injuries),
    },
    ...(spell.defence && { defence: { test: spell.defence, difficulty } }),
    strike: { dice: stress, weapon: spell.effects, type: spell.stress_type },
    cost: { dice: cost, weapon: spell.cost_effects, type: "mental" },
  };
}

export function demandsOf(game: Game, draft: Draft): Demands {
  const { rules } = game;
  const { subject, pushed } = draft.order;
  if (subject.kind === "attack") return attack(game, draft, subject);
  if (subject.kind === "spell") return casting(game, draft, subject);
  if (subject.kind === "stress")
    return { strike: { dice: subject.dice, weapon: subject.effects, type: subject.type } };
  if (subject.kind === "counterspell") {
    const { power, room } = powerOf(game, draft);
    return { strike: { dice: power + Math.min(pushed, room), weapon: [], type: "mental" } };
  }
  const { test, difficulty, purpose } = subject;
  return {
    test: { test, difficulty, range: complicationRange(rules, 0, draft.actor?.injuries) },
    ...(purpose === "opposed" && { defence: { difficulty: rules.tests.usual_difficulty } }),
  };
}
