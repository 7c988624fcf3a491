// How each kind of item is asked for. The schema gives every field's control and limits.
import type { Forms } from "@common/rules/hints";
import { nameKey, slugOf } from "@common/rules/words";
import type { Drive, Gear, Monster, Profession, Weapon } from "../../types";
import { givesAway, isLearnt, isMonstrous, MOVE_HINTS, type Of } from "./move";

const BLANK = "___";

/** A weapon's name gives the weapon, and the writer's own comes before the book's. */
function armed(piece: Gear, weapons: Weapon[]): Gear {
  if (piece.weapon || !piece.name) return piece;
  const named = weapons.filter((each) =>
    [slugOf(each), nameKey(each.name)].includes(nameKey(piece.name)),
  );
  return { ...piece, weapon: named.map(slugOf).pop() ?? null };
}

const profession: Of<Profession> = {
  noun: "Profession",
  usual: {
    tagline: { label: "In one line", note: "You keep the light, and see what it falls on." },
    moves: { label: "Moves to choose from", offers: isLearnt, inLine: { type: "basic" } },
    drives: { label: "Drives", inLine: {} },
    bonds: { label: "Bonds", note: `One on each line, with ${BLANK} for a name` },
    gear: "Gear that they all carry",
  },
  more: {
    text: "Who they are",
    gives: { label: "Moves that they all have", offers: isLearnt, inLine: { type: "basic" } },
    gear_choices: "Gear of which they take one",
  },
  complete({ gives, moves, bonds, gear, gear_choices, secret }, { game, isSecret }) {
    const weapons = Object.values(game.weapons).filter(({ id }) => secret || !isSecret(id));
    return {
      moves: [...new Set([...gives, ...moves])],
      bonds: bonds.map((bond) => bond.replace(/_{2,}/g, BLANK)),
      gear: gear.map((piece) => armed(piece, weapons)),
      gear_choices: gear_choices.map((piece) => armed(piece, weapons)),
    };
  },
  mistakes({ moves }, { game }) {
    const odd = moves.map((slug) => game.moves[slug]).find((move) => move && !isLearnt(move));
    return { moves: odd !== undefined && `${odd.name} must be a Basic or Advanced Move.` };
  },
};

const gear: Of<Gear> = {
  noun: "piece of gear",
  usual: { weapon: { label: "It is a weapon", names: { "": "No" } } },
  more: { spares: "Spare Ammo", supplies: "Uses of medical supplies" },
};

const isMortal = ({ type }: Monster) => type !== "god";
const RANGE = "0, unless it varies";
const KIND = { label: "Its kind", names: { mythos: "Mythos creature" } };
const monster: Of<Monster> = {
  usual: {
    type: KIND,
    threat: { label: "Its Threat", needed: true, when: isMortal },
    terror: "Its Terror",
    text: "What it is",
    moves: { label: "Its Moves", offers: isMonstrous, inLine: { type: "monster" } },
  },
  more: {
    max_threat: { label: "Highest Threat", note: RANGE, when: isMortal },
    max_terror: { label: "Highest Terror", note: RANGE },
    story: "The tale that it comes from",
  },
  start: () => ({ threat: 1, terror: 1 }),
  // Only a god goes without.
  complete: (value) => (isMortal(value) ? { terror: value.terror ?? 0 } : {}),
  mistakes({ id = "", threat, max_threat, terror, max_terror, moves }, known) {
    const { game } = known;
    const all = (game.monsters[slugOf({ id })]?.moves ?? moves).flatMap(
      (slug) => game.moves[slug] ?? [],
    );
    const [odd, telling] = [
      all.find((move) => !isMonstrous(move)),
      all.find((move) => givesAway(move, known)),
    ];
    return {
      max_threat: (max_threat ?? Infinity) < (threat ?? 0) && "This is below its Threat.",
      max_terror: (max_terror ?? Infinity) < (terror ?? 0) && "This is below its Terror.",
      moves: odd
        ? `${odd.name} must be a monster's Move.`
        : telling && `${telling.name} would give this away. Make it secret first.`,
    };
  },
};

const drive: Of<Drive> = {
  noun: "Drive",
  usual: {
    text: "Why they are tangled in the Mythos",
    experience: { label: "What earns its Experience", note: "Gain Experience when you…" },
    profession: "Professions that offer it",
  },
};

const weapon: Of<Weapon> = {
  usual: {
    damage: "Damage",
    ammo: "Ammo, if it is ranged",
    tags: { label: "Tags", note: "One on each line, such as: loud" },
  },
  more: { text: "What it is" },
  start: () => ({ damage: 1 }),
};

export const FORMS: Forms = {
  collections: ["moves", "professions", "monsters", "drives", "weapons"],
  hints: {
    ...MOVE_HINTS,
    Profession: profession,
    Gear: gear,
    Monster: monster,
    Drive: drive,
    Weapon: weapon,
  },
};

const fightable = { ...monster.usual, type: { ...KIND, offers: (type: string) => type !== "god" } };

/** For an enemy that is written at the desk, where no god can stand. */
export const ENEMY_FORMS: Forms = {
  ...FORMS,
  hints: { ...FORMS.hints, Monster: { ...monster, usual: fightable } },
};
