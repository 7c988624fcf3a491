// Who is rolling, and how a new roll starts.

import { slugOf } from "@common/rules/words";
import type { EldritchWorld, Investigator, Move } from "../../types";
import { movesKnown } from "../moves";
import { fillIn } from "../record";
import { weaponsOf } from "../sheet/gear";
import { type Actor, type Play, type RollRecord, type Setup, UNCHOSEN } from "./record";

/** Wherever rolls are kept: a sheet, or a card or the dice page, which have no character. */
export interface Seat {
  character?: Investigator;
  play: Play;
}

/** A roll, with all that it is read against. */
export interface Attempt {
  game: EldritchWorld;
  seat: Seat;
  move: Move;
  roll: RollRecord;
}

export function actorOf(game: EldritchWorld, { character, play }: Seat): Actor | null {
  if (!character) return null;
  const [{ skills, supplies }, { infected }] = [fillIn(game, character), character];
  const weapons = weaponsOf(game, { character, play }).map(
    ({ id, name, damage, ammo, capacity }) => ({ id, name, damage, ammo, capacity }),
  );
  return { skills, infected, moves: movesKnown(game, character), weapons, supplies };
}

/** A Move that is no attack may still cost Ammo, which comes from a gun. */
export const weaponsFor = (move: Move, actor: Actor | null): Actor["weapons"] =>
  (actor?.weapons ?? []).filter(({ capacity }) => capacity > 0 === (move.weapon !== "melee"));

/** It starts with the best weapon that is ready, or without a sheet the book's first gun. */
export function usualSetup(game: EldritchWorld, seat: Seat, move: Move): Setup {
  const [best] = weaponsFor(move, actorOf(game, seat)).sort(
    (a, b) => Math.sign(b.ammo) - Math.sign(a.ammo) || (b.damage ?? 0) - (a.damage ?? 0),
  );
  const gun = Object.values(game.weapons).find(({ ammo }) => move.weapon === "ranged" && ammo > 0);
  // Without a sheet, the figures last given for a Skill or a weapon are the best guess.
  const last = (alike: (other?: Move) => boolean) =>
    seat.play.rolls.filter((each) => alike(game.moves[each.move])).at(-1)?.setup;
  const skill = (each?: Move) => (each && !each.any_skill ? each.roll : null);
  return {
    value: last((other) => skill(other) === skill(move))?.value ?? 0,
    damage:
      last((other) => other?.weapon === move.weapon)?.damage ??
      gun?.damage ??
      game.rules.harm.unarmed_damage,
    last: false,
    skill: move.roll,
    weapon: best?.id ?? null,
    patient: move.treats === "self" ? "self" : "ally",
    circumstance: seat.play.table.help,
    penalty: move.roll ? seat.play.table.penalty : 0,
    invoked: [],
  };
}

/** A file may name a monster and leave its figures to the bestiary. */
export function figuresOf(game: EldritchWorld, foe?: Investigator["foe"]): RollRecord["foe"] {
  const entry = game.monsters[foe?.monster ?? ""];
  return {
    monster: foe?.monster ?? null,
    threat: foe?.threat ?? entry?.threat ?? null,
    terror: foe?.terror ?? entry?.terror ?? null,
  };
}

/** A roll whose dice are yet to fall. Only one that the last result forced takes anything from it. */
export function begin(game: EldritchWorld, seat: Seat, move: Move, setup: Setup): Attempt {
  const slug = slugOf(move);
  const last = seat.play.rolls.at(-1);
  const due = last?.report?.next ?? [];
  const forced = due.includes(slug) ? last : undefined;
  // With no sheet to hold the enemy, a monster's own Move is made against that monster.
  const owner = Object.values(game.monsters).find(({ moves }) => moves.includes(slug));
  const foe = forced?.foe ?? (owner && { monster: slugOf(owner), threat: null, terror: null });
  const roll: RollRecord = {
    id: "",
    turn: Math.max(0, ...seat.play.rolls.map(({ turn }) => turn)) + 1,
    status: "waiting",
    move: slug,
    actor: actorOf(game, seat),
    setup,
    foe: figuresOf(game, seat.character ? seat.character.foe : foe),
    faces: [],
    real: false,
    rerolled: null,
    choices: UNCHOSEN,
    owed: forced ? due.filter((each) => each !== slug && game.moves[each]?.roll) : [],
    paid: { ammo: 0, supplies: 0, uses: [] },
    report: null,
  };
  return { game, seat, move, roll };
}
