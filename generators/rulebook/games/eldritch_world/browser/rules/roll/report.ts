// What a roll comes to, for each person at the table.

import { sum } from "@common/rules/sum";
import { nameIn, plain, signed } from "@common/rules/words";
import { type Result, total } from "../results";
import type { Reading } from "./reading";
import type { Report } from "./record";
import type { Attempt } from "./setup";
import { modifierOf, situation } from "./stakes";
import { bandLabel, harm, treatment, unpaid } from "./wording";

/** What the Move, and those used on it, cost whatever comes of the dice. */
export function fixedCost(attempt: Attempt): Result {
  const { game, move, roll } = attempt;
  const at = situation(attempt);
  const { take, lose_sanity, ammo, supplies, dread } = total(game.rules, [move.on_use], at);
  const cost = { ...total(game.rules, [], {}), take, lose_sanity, supplies, dread };
  return roll.actor && at.ammo === null ? cost : { ...cost, ammo };
}

/** Such as "4 + 3, Agility +2", and a sentence on any re-roll. */
export function diceWords(attempt: Attempt, { at }: Reading) {
  const { faces, rerolled } = attempt.roll;
  const terms = modifierOf(attempt, at).terms.map(([name, by]) => `${name} ${signed(by)}`);
  const by = rerolled && nameIn(attempt.game.moves, rerolled.by);
  const again = rerolled ? ` ${by} re-rolled ${rerolled.from.join(" + ")}.` : "";
  return { dice: [faces.join(" + "), ...terms].join(", "), again };
}

/** Such as "Shoot: 4 + 3, Agility +2 = 9 (7–9)." */
export function working(attempt: Attempt, reading: Reading): string {
  if (!reading.rolled) return "";
  const [{ total, band }, { dice, again }] = [reading.rolled, diceWords(attempt, reading)];
  return `${attempt.move.name}: ${dice} = ${total} (${bandLabel(band)}).${again}`;
}

/** Given no reading, it is of a roll that is dropped, and leaves only its cost. */
export function report(attempt: Attempt, reading?: Reading): Report {
  const { move, setup, owed, paid } = attempt.roll;
  const result = reading?.result ?? fixedCost(attempt);
  const own = [
    ...harm(result, reading?.untold),
    ...unpaid(result, paid).map((each) => `spend ${each}`),
  ];
  const self = setup.patient === "self";
  return {
    working: reading ? working(attempt, reading) : `${attempt.move.name}: the roll is dropped.`,
    own: self ? [...own, ...treatment(result)] : own,
    ally: self ? [] : treatment(result),
    keeper: {
      move,
      total: reading?.rolled?.total ?? null,
      band: reading?.rolled?.band ?? null,
      instead: reading?.instead?.id ?? null,
      picks: reading?.taken.map(({ text }) => plain(text)) ?? [],
      damage: reading?.attacks || result.deal ? result.deal : null,
      dread: result.dread,
      penalty: setup.penalty,
      escalated: sum(reading?.losses.map(({ spent }) => spent) ?? []),
    },
    next: [...new Set([...result.leads_to, ...owed])],
  };
}
