// Making an agent, or parts of one, at random.

import { rollDie, sample } from "@common/rules/random";
import { rollOnce } from "@common/rules/tables";
import { fold } from "@common/rules/words";
import type { Agent, Build, AchtungCthulhu as Game } from "../../types";
import { derive } from "../agent";
import { buildOf, weaponsAllowed } from "../sheet/checks";
import { archetypeName } from "../sheet/text";

export const TABLES = {
  personality: "pulp-personality",
  scars: "cost-of-war",
  nations: "wartime-nationalities",
};
const AGENTS_PER_CASTER = 4;
const MADE_UP =
  "These attributes and skills are our own invention: the Basic Rules give no ratings. Change them as you like.";

/** The Basic Rules give no ratings, so a book with no build makes a middling all-rounder. */
const middling = (game: Game): Omit<Build, keyof Game["terms"][string]> => ({
  attributes: Object.keys(game.attributes).map(() => 8),
  skills: [2, 2, 2, 2, 2, 2],
  focuses: 0,
  truths: 0,
  talents: 0,
  weapons: 0,
  free_weapons: [],
  spells: 0,
});

const shuffled = <T>(all: T[]): T[] => sample(all, all.length);

/** Gives out the ratings at random, but the highest go to `first`, in order. */
export function shareOut(slugs: string[], ratings: readonly number[], first: string[] = []) {
  const order = [...new Set([...first, ...shuffled(slugs)])];
  const best = [...ratings].sort((a, b) => b - a);
  return Object.fromEntries(order.slice(0, best.length).map((slug, at) => [slug, best[at] ?? 0]));
}

/** Gives one attribute a rating. Whichever held the last of those takes its old one. */
export function placeRating(
  rated: Record<string, number>,
  ratings: readonly number[],
  slug: string,
  rating: number,
): Record<string, number> {
  const holders = Object.keys(rated).filter((each) => each !== slug && rated[each] === rating);
  const loser = holders.length >= ratings.filter((each) => each === rating).length && holders[0];
  const swapped = { ...rated, ...(loser && { [loser]: rated[slug] ?? 0 }), [slug]: rating };
  return Object.fromEntries(Object.entries(swapped).filter(([, value]) => value > 0));
}

const nationOf = (game: Game, nationality: string) =>
  game.tables[TABLES.nations]?.rows.find(({ name }) => fold(name) === fold(nationality.trim()));

/** None for a nation that the table lacks. */
export const languagesOf = (game: Game, nationality: string): string[] =>
  /^Speaks (.+)\.$/.exec(nationOf(game, nationality)?.text ?? "")?.[1]?.split(" and ") ?? [];

/** A name from the tables. A nation that they lack borrows from one that shares a language. */
export function rollIdentity(
  game: Game,
  { nationality, languages }: Pick<Agent, "nationality" | "languages">,
): Pick<Agent, "name" | "nationality"> | undefined {
  const table = game.tables[TABLES.nations];
  if (!table) return undefined;
  const given = nationality.trim();
  const kin = table.rows.find(({ name }) => languagesOf(game, name).includes(languages[0] ?? ""));
  const nation = (given && (nationOf(game, given) ?? kin)) || rollOnce(table).row;
  const names = (nation.then ?? [])
    .flatMap((slug) => game.tables[slug] ?? [])
    .map((each) => rollOnce(each).row.name);
  return { name: names.join(" "), nationality: given ? nationality : nation.name };
}

/** The truth of each of Archetype, Background, languages and nationality, or an empty one. */
export function startingTruths(game: Game, who: Agent): string[] {
  const speaks = who.languages.length > 0 ? `Speaks ${who.languages.join(" and ")}` : "";
  return [archetypeName(game, who), who.background, speaks, who.nationality].map((truth) =>
    truth.trim(),
  );
}

function rollFocuses(game: Game, skills: Agent["skills"], count: number) {
  const rated = shuffled(Object.values(game.focuses).filter(({ skill }) => skills[skill]));
  // One for each of the best skills, and only then a second.
  const rank = (focus: (typeof rated)[number]) =>
    rated.filter(({ skill }) => skill === focus.skill).indexOf(focus);
  const best = [...rated].sort(
    (a, b) => rank(a) - rank(b) || (skills[b.skill] ?? 0) - (skills[a.skill] ?? 0),
  );
  const focuses: Agent["focuses"] = {};
  for (const { skill, name } of best.slice(0, count))
    focuses[skill] = [...(focuses[skill] ?? []), name];
  return focuses;
}

/** A whole legal agent, whose ratings suit their spells, talent and weapons. */
export function surprise(game: Game, blank: Agent): Agent {
  const chosen = buildOf(game, blank);
  const build = chosen ?? middling(game);
  const some = (items: object, count: number, fits = (_: string) => true) =>
    sample(Object.keys(items).filter(fits), count);
  const nameFrom = (items: Record<string, { name: string }>) =>
    sample(Object.values(items), 1)[0]?.name ?? "";

  const mayCast = build.spells > 0 && Object.keys(game.spells).length >= build.spells;
  const [caster = null] = mayCast && rollDie(AGENTS_PER_CASTER) === 1 ? some(game.casters, 1) : [];
  const spells = caster ? some(game.spells, build.spells) : [];
  const suits = (slug: string) => Boolean(caster) || !game.talents[slug]?.bonuses?.power;
  const talents = some(game.talents, build.talents, suits);
  const mustChoose = (slug: string) => !build.free_weapons.includes(slug);
  const weapons = some(game.weapons, chosen ? weaponsAllowed(chosen, { caster }) : 0, mustChoose);
  const tests = [
    ...spells.map((slug) => ({
      attribute: game.casters[caster ?? ""]?.attribute,
      skill: game.spells[slug]?.skill,
    })),
    ...talents.map((slug) => game.talents[slug]?.test),
    ...weapons.map((slug) => game.attacks[game.weapons[slug]?.type ?? ""]?.test),
  ];
  const needed = (key: "attribute" | "skill") => tests.flatMap((test) => test?.[key] ?? []);
  const skills = shareOut(Object.keys(game.skills), build.skills, needed("skill"));
  const temperaments = game.tables[TABLES.personality];
  const personality = temperaments ? rollOnce(temperaments).row.name : "";
  const identity = rollIdentity(game, blank);
  const who: Agent = {
    ...blank,
    ...(identity ?? { name: `Agent ${personality}`, nationality: "British" }),
    languages: identity ? languagesOf(game, identity.nationality) : ["English"],
    archetype: some(game.archetypes, 1)[0] ?? null,
    background: nameFrom(game.backgrounds),
    characteristic: nameFrom(game.characteristics),
    personality,
    attributes: shareOut(
      Object.keys(game.attributes),
      build.attributes,
      needed("attribute").slice(0, 1),
    ),
    skills,
    focuses: rollFocuses(game, skills, build.focuses),
    talents,
    weapons: [...weapons, ...build.free_weapons],
    armour: some(game.armour, rollDie(2) - 1),
    caster,
    spells,
    notes: chosen ? blank.notes : MADE_UP,
  };
  const mantle = spells
    .slice(0, derive(game, who).power)
    .map((slug) => game.spells[slug]?.name ?? slug);
  const truths = [...startingTruths(game, who).filter(Boolean), who.characteristic, personality];
  return {
    ...who,
    mantle,
    truths: truths.slice(0, Math.max(game.rules.agents.truths.length, build.truths)),
  };
}
