// What the dice on the table mean, given everything chosen since.

import { same } from "@common/rules/json";
import { slugOf } from "@common/rules/words";
import type { KeeperMove, Move } from "../../types";
import { escalate, escalateLimit } from "../dread";
import { knownMoves, usesLeft } from "../moves";
import { fillIn } from "../record";
import type { Situation } from "../results";
import * as results from "../results";
import { type BandName, MISS, roll as readDice } from "../rolls";
import type { Attempt } from "./setup";
import { modifierOf, situation } from "./stakes";

/** The losses that the Keeper may Escalate. */
const LOSSES = ["take", "lose_sanity", "hurt"] as const;
type Instead = KeeperMove | Move;
type Chosen = number[] | Instead;
export type Reading = ReturnType<typeof read>;

/** What the Keeper may do in place of a 6-: their own Moves, and any monster's that fits. */
export function missOptions({ game, move }: Pick<Attempt, "game" | "move">): Instead[] {
  const monsters = Object.values(game.moves).filter(
    ({ id, type, after }) =>
      type === "monster" && id !== move.id && (after.length === 0 || after.includes(slugOf(move))),
  );
  return [...Object.values(game.keeper_moves).filter(({ when }) => when === "miss"), ...monsters];
}

/** `chosen` is the picks, or else what replaces a 6-. */
function outcome({ game, move }: Attempt, band: BandName | null, at: Situation, chosen: Chosen) {
  if (Array.isArray(chosen)) return results.resolve(game.rules, move, band, at, chosen);
  if ("effect" in chosen) return results.replaceMiss(game.rules, move, chosen, at);
  if (!chosen.roll) return results.total(game.rules, [move.on_use, chosen.on_use], at);
  return { ...results.total(game.rules, [move.on_use], at), leads_to: [slugOf(chosen)] };
}

export function read(attempt: Attempt) {
  const { game, seat, move, roll } = attempt;
  const { choices, foe } = roll;
  const at = situation(attempt);
  const rolled = move.roll && readDice(game.rules, roll.faces, modifierOf(attempt, at).modifier);
  const band = rolled?.band ?? null;

  const offered = band === MISS ? missOptions(attempt) : [];
  const instead = offered.find(({ id }) => id === choices.instead);
  const written = instead ? null : band;
  const listed = written ? results.options(move, written) : [];
  const open = written ? results.openPicks(move, written, at) : [];
  const count = written ? results.pickCount(move, written, at) : 0;
  const picks = open.filter((position) => choices.picks.includes(position)).slice(0, count);
  const chosen = instead ?? picks;
  const base = outcome(attempt, band, at, chosen);

  const taken = picks.flatMap((position) => listed[position] ?? []);
  const own = [move.on_use, ...(written ? [results.bandOf(move, written)] : []), ...taken];
  const effects = instead ? ["effect" in instead ? instead.effect : instead.on_use] : own;
  const asks = {
    threat: effects.some(({ take }) => take === "threat"),
    terror: effects.some(({ lose_sanity }) => lose_sanity === "terror"),
  };
  const untold = {
    take: asks.threat && foe.threat === null,
    lose_sanity: asks.terror && foe.terror === null,
    hurt: false,
  };

  const using = (other: Move) => ({ ...at, also: [...(at.also ?? []), other.on_use] });
  const shields = knownMoves(game, base.take > 0 ? (roll.actor?.moves ?? []) : []).filter(
    (each) =>
      each.on_use.ignore_damage &&
      usesLeft(each, seat.character?.used ?? {}) !== 0 &&
      results.canPay(own, using(each)),
  );
  const shield = shields.find((each) => slugOf(each) === choices.ignoring);
  const result = outcome(attempt, band, shield ? using(shield) : at, chosen);

  // Escalating must leave them standing now, whatever they had when the dice fell.
  const now = seat.character && fillIn(game, seat.character);
  const patient = roll.setup.patient === "self" ? now?.health : undefined;
  const current = { take: now?.health, lose_sanity: now?.sanity, hurt: patient };
  const losses = LOSSES.filter((loss) => base[loss] > 0 && !untold[loss]).map((loss) => {
    const limit = escalateLimit(game.rules, current[loss] ?? Infinity, base[loss]);
    const spent = Math.min(choices.escalated[loss] ?? 0, limit);
    result[loss] += escalate(game.rules, current[loss] ?? Infinity, base[loss], spent) - base[loss];
    return { loss, limit, spent };
  });
  if (result.ignore_damage) result.take = 0;
  // Something thrown has no Ammo to count.
  if (roll.actor && at.ammo === null) result.ammo = 0;

  const matters = (pick: number) => !same(base, outcome(attempt, band, at, [...picks, pick]));
  return {
    ...{ rolled, at, offered, instead, listed, open, count, picks, taken, shields, shield },
    ...{ own, losses, result },
    /** Which of the enemy's figures are in the result, and which losses still wait for one. */
    asks,
    untold: { ...untold, take: untold.take && !result.ignore_damage },
    attacks: effects.some(({ deal }) => deal === "weapon"),
    /** Whether a pick that would change the figures is still to be made. */
    needsPick: picks.length < count && open.some((each) => !picks.includes(each) && matters(each)),
  };
}

/** What must be settled before the result can be applied. */
export function lacking({ needsPick, untold }: Reading): string | undefined {
  if (needsPick) return "Pick first";
  if (untold.take) return "Give the Threat first";
  return untold.lose_sanity ? "Give the Terror first" : undefined;
}
