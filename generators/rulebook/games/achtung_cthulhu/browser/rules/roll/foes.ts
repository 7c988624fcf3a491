import type { AchtungCthulhu, Foe } from "../../types";
import { writtenOut } from "../agent";
import type { Actor } from "./actors";
import type { Subject } from "./record";
import { attackWith, COUNTERSPELL, castingOf, firstPairing, stressOf, testOf } from "./subjects";

export function foeActor(game: AchtungCthulhu, foe: Foe, injuries = 0): Actor {
  const { name, attributes, skills, focuses, armour, courage, caster } = foe;
  const power = game.casters[caster ?? ""]?.power ?? 0;
  const ways = { npc: true, paysForAmmo: foe.source === "house" };
  return { name, attributes, skills, focuses, armour, courage, caster, power, injuries, ...ways };
}

/** Its crew make the test, with their own ratings, so only the stress is rolled for it. */
export const vehicleSubjects = (game: AchtungCthulhu, { weapons }: Foe): Subject[] =>
  writtenOut(weapons, game.weapons).map((weapon) => stressOf(game, weapon, weapon.name));

/** A foe's weapons, spells and tests. */
export function foeSubjects(game: AchtungCthulhu, foe: Foe): Subject[] {
  return [
    ...writtenOut(foe.weapons, game.weapons).map((weapon) => attackWith(weapon)),
    ...writtenOut(foe.spells, game.spells).map((spell) => castingOf(spell)),
    testOf(game, { test: firstPairing(game) }),
    ...(foe.caster ? [COUNTERSPELL] : []),
  ];
}
