// What a roll takes from a sheet, and how it is put away.

import { without } from "@common/rules/commands";
import { slugOf } from "@common/rules/words";
import type { Move } from "../../types";
import { lose } from "../harm";
import { fillIn } from "../record";
import type { Result } from "../results";
import { changeWeapon, weaponsOf } from "../sheet/gear";
import { undergo } from "../sheet/play";
import type { Reading } from "./reading";
import type { RollRecord } from "./record";
import { fixedCost, report } from "./report";
import { type Attempt, figuresOf, type Seat } from "./setup";
import { helping } from "./stakes";

const KEPT = 10;

/** Saves the roll as the newest. */
function withRoll(seat: Seat, roll: RollRecord): Seat {
  const all = [...without(seat.play.rolls, roll.id), roll];
  const rolls = all.filter(({ status }, at) => status === "waiting" || at >= all.length - KEPT);
  return { ...seat, play: { ...seat.play, rolls } };
}

/** Saves the roll, and takes as much of a cost as it has not already paid. Nothing is given back. */
export function charge(attempt: Attempt, cost: Result = fixedCost(attempt), shield?: Move): Seat {
  const { game, seat, move, roll } = attempt;
  let who = seat.character;
  if (!who) return withRoll(seat, roll);
  const ammo = lose(cost.ammo, roll.paid.ammo);
  const supplies = lose(cost.supplies, roll.paid.supplies);
  const limited = [move, ...helping(attempt), shield].flatMap((each) =>
    each?.limit ? slugOf(each) : [],
  );
  const uses = [...new Set([...roll.paid.uses, ...limited])];
  const used = { ...who.used };
  for (const slug of uses.slice(roll.paid.uses.length)) used[slug] = (used[slug] ?? 0) + 1;
  if (supplies) who = { ...who, supplies: fillIn(game, who).supplies - supplies };
  const held = ammo ? weaponsOf(game, { character: who, play: seat.play }) : [];
  const gun = held.find(({ id }) => id === roll.setup.weapon);
  if (gun) who = changeWeapon(game, who, held.indexOf(gun), { ammo: gun.ammo - ammo });
  const paid = { ammo: roll.paid.ammo + ammo, supplies: roll.paid.supplies + supplies, uses };
  return withRoll({ ...seat, character: { ...who, used } }, { ...roll, paid });
}

/** Applies a reading, or with none drops the roll, whose cost still stands. */
export function close(attempt: Attempt, reading?: Reading): Seat {
  const { game } = attempt;
  const status = reading ? "applied" : "dropped";
  const roll: RollRecord = { ...attempt.roll, status, report: report(attempt, reading) };
  const result = reading?.result ?? fixedCost(attempt);
  const seat = charge({ ...attempt, roll }, result, reading?.shield);
  if (!seat.character) return seat;
  const character = undergo(game, seat.character, result, roll.setup.patient === "self");
  return { ...seat, character: { ...character, foe: remembered(attempt, reading) } };
}

/** A figure lasts for the Conflict, unless it is the one that stands in for having no enemy. */
function remembered({ game, seat, roll }: Attempt, reading?: Reading) {
  const usual = { threat: game.rules.harm.default_damage, terror: game.rules.harm.default_terror };
  let foe = seat.character?.foe ?? null;
  for (const key of ["threat", "terror"] as const) {
    const figure = roll.foe[key];
    if (reading?.asks[key] && ![null, usual[key], figuresOf(game, foe)[key]].includes(figure)) {
      foe = { ...figuresOf(game, foe), monster: null, [key]: figure };
    }
  }
  return foe;
}
