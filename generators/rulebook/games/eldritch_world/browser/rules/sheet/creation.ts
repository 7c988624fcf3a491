// Making an Investigator, by choice or by chance.

import { rollGenerator } from "@common/rules/generator-rolls";
import { leftOver } from "@common/rules/lists";
import { type RandomSource, sample } from "@common/rules/random";
import { sum } from "@common/rules/sum";
import { capitalised, slugOf } from "@common/rules/words";
import type { EldritchWorld, Gear, Investigator, Profession, Rules, Skills } from "../../types";
import { lose } from "../harm";
import { lacksSupplies, startingGear } from "../record";

export const BLANK = "___";

export const professionOf = (game: EldritchWorld, who: Investigator): Profession | undefined =>
  game.professions[who.profession ?? ""];

export const bondsWanted = ({ creation }: Rules): number =>
  creation.investigator_bonds + creation.keeper_bonds;

type Owner = { moves: string[]; gives?: string[] };

/** An owner's Moves, or only those of one type. One that it gives outright is `given`. */
export const movesOf = (game: EldritchWorld, owner?: Owner, type?: string) =>
  (owner?.moves ?? [])
    .flatMap((slug) => game.moves[slug] ?? [])
    .filter(
      (move) => !type || type === (owner?.gives?.includes(slugOf(move)) ? "given" : move.type),
    );

/** A Profession that gives its Moves outright may leave few to choose, or none. */
export function picksWanted(game: EldritchWorld, own?: Profession): number {
  const { basic_moves } = game.rules.creation;
  return own?.gives.length
    ? Math.min(movesOf(game, own, "basic").length, basic_moves)
    : basic_moves;
}

/** The piece that `gear_choice` names, however loosely it was typed. */
export const chosenGear = (game: EldritchWorld, who: Investigator): Gear | undefined =>
  who.gear_choice ? startingGear(game, { ...who, lost_gear: [] }).at(-1) : undefined;

/** First picks that only the old Profession offered go with it. Moves earned in play stay. */
export function chooseProfession(game: EldritchWorld, who: Investigator, slug: string) {
  const [old, next] = [professionOf(game, who), game.professions[slug]];
  const goes = (list: "drives" | "moves", pick: string) =>
    old?.[list].includes(pick) && !next?.[list].includes(pick);
  const seasoned = who.moves.length > game.rules.creation.basic_moves;
  return rekit(game, who, {
    ...who,
    gear_choice: "",
    lost_gear: [],
    profession: slug,
    drive: goes("drives", who.drive ?? "") ? null : who.drive,
    moves: who.moves.filter(
      (move) => seasoned || !(goes("moves", move) || next?.gives.includes(move)),
    ),
  });
}

export const chooseGear = (game: EldritchWorld, who: Investigator, name: string): Investigator =>
  rekit(game, who, { ...who, gear_choice: name });

/** What is counted on the sheet follows the starting gear that comes and goes. */
function rekit(game: EldritchWorld, who: Investigator, next: Investigator): Investigator {
  const [before, after] = [startingGear(game, who), startingGear(game, next)];
  const weapons = [...who.weapons];
  for (const gone of before.filter((piece) => !after.includes(piece))) {
    const state = weapons.findIndex(({ weapon }) => weapon === gone.weapon);
    if (state >= 0) weapons.splice(state, 1);
  }
  const held = (gear: Gear[]) => sum(gear.map(({ supplies }) => supplies));
  const supplies = who.supplies === null ? null : lose(who.supplies + held(after), held(before));
  return { ...next, weapons, supplies };
}

/** The starting values that are not yet on a Skill. */
const unplaced = (rules: Rules, skills: Skills) =>
  leftOver(rules.creation.skills, Object.values(skills));

/** A value that is taken is swapped, and the last one places itself. */
export function placeSkill(rules: Rules, skills: Skills, skill: keyof Skills, value: number) {
  const ids = rules.skills.map(({ id }) => id);
  const next = { ...skills, [skill]: value };
  const free = unplaced(rules, { ...skills, [skill]: null }).includes(value);
  const holder = ids.find((id) => id !== skill && skills[id] === value);
  if (holder && !free) next[holder] = skills[skill];
  const [last, ...others] = ids.filter((id) => next[id] === null);
  if (last && others.length === 0) next[last] = unplaced(rules, next)[0] ?? null;
  return next;
}

export const writeBond = (prompt: string, name: string): string =>
  capitalised(prompt.split(BLANK).join(name.trim() || BLANK));

/** Different names, or none on a site that has no generator of them. */
export function randomNames(game: EldritchWorld, source?: RandomSource): string[] {
  const lines = game.generators.names ? rollGenerator(game, game.generators.names, source) : [];
  const names = new Set(lines.flatMap(({ entries }) => entries.map(({ name }) => name)));
  return sample([...names], names.size, source);
}

export function surprise(game: EldritchWorld, blank: Investigator, source?: RandomSource) {
  const { creation, skills } = game.rules;
  const shuffled = <T>(all: readonly T[]) => sample(all, all.length, source);
  const firstMoves = (profession: Profession) =>
    movesOf(game, profession, "basic").filter(({ requires }) =>
      requires.every((slug) => profession.gives.includes(slug)),
    );
  const [profession] = shuffled(Object.values(game.professions)).filter(
    (each) => each.drives.length > 0 && firstMoves(each).length >= picksWanted(game, each),
  );
  if (!profession) return blank;
  const [name = `The ${profession.name}`, ...others] = randomNames(game, source);
  const [values, prompts] = [shuffled(creation.skills), shuffled(profession.bonds)];
  const bonds = Array.from({ length: bondsWanted(game.rules) }, (_, at) => {
    const ally = at < creation.investigator_bonds;
    const other = ally ? "the Investigator on my left" : (others[at] ?? "my landlord");
    return writeBond(prompts[at] ?? `I owe ${BLANK} a favour.`, other);
  });
  const moves = sample(firstMoves(profession), picksWanted(game, profession), source);
  const placed = Object.fromEntries(skills.map(({ id }, at) => [id, values[at]]));
  const dealt = { ...blank.skills, ...placed };
  const rolled = moves[0]?.roll;
  const who: Investigator = {
    ...blank,
    name,
    profession: slugOf(profession),
    drive: shuffled(profession.drives)[0] ?? null,
    // Nobody wants to be bad at their own Move.
    skills: rolled ? placeSkill(game.rules, dealt, rolled, Math.max(...values)) : dealt,
    moves: moves.map(slugOf),
    bonds,
  };
  const kitted = shuffled(profession.gear_choices).map(({ name }) => chooseGear(game, who, name));
  return kitted.find((each) => lacksSupplies(game, each).length === 0) ?? kitted[0] ?? who;
}
