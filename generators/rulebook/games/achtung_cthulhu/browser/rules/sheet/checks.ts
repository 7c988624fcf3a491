// What an agent still lacks, and which rules they break. None of it stops them being played.

import { leftOver } from "@common/rules/lists";
import { counted, nameIn } from "@common/rules/words";
import type { Agent, Build, AchtungCthulhu as Game } from "../../types";
import { boundSpells, derive, writtenOut } from "../agent";
import { placed, type Rated } from "../builder/bonuses";
import { strays } from "./mantle";

export const STEPS = [
  "Role",
  "Attributes",
  "Skills",
  "Focuses",
  "Talents",
  "Magic",
  "Kit",
  "Identity",
  "Truths",
] as const;
export type Step = (typeof STEPS)[number];

/** A warning for each text that holds, which names the step that mends it. */
const about = (step: Step, texts: (string | false)[]) =>
  texts.flatMap((text) => (text ? { step, text } : []));

export const buildOf = (game: Game, who: Agent): Build | undefined =>
  who.free_entry ? undefined : who.build ? game.builds[who.build] : Object.values(game.builds)[0];

export const ratingsOf = (rated: Record<string, number>): number[] =>
  Object.values(rated).filter(Boolean);
export const focusesOf = (who: Agent): string[] => Object.values(who.focuses).flat();

/** A caster's spells take the place of one weapon. */
export const weaponsAllowed = (build: Build, who: Pick<Agent, "caster">): number =>
  Math.max(build.weapons - Number(Boolean(who.caster) && build.spells > 0), 0);

/** For each thing that a build counts: its step, its names, how many there are and how many it gives. */
function tallies(who: Agent, build: Build) {
  const chosen = who.weapons.filter(
    (each) => typeof each !== "string" || !build.free_weapons.includes(each),
  );
  return [
    ["Focuses", "focus", "focuses", focusesOf(who).length, build.focuses],
    ["Talents", "talent", "talents", who.talents.length, build.talents],
    ["Magic", "spell", "spells", who.caster ? who.spells.length : 0, who.caster ? build.spells : 0],
    ["Kit", "weapon", "weapons", chosen.length, weaponsAllowed(build, who)],
  ] as const;
}

export function unfinishedSteps(game: Game, who: Agent): Step[] {
  const build = buildOf(game, who);
  const short = build ? tallies(who, build).filter(([, , , has, given]) => has < given) : [];
  const skills = ratingsOf(build ? placed(who, "skills") : who.skills).length;
  const lacks: Partial<Record<Step, boolean>> = {
    Role: !who.archetype || !who.background.trim(),
    Attributes: Object.keys(game.attributes).some((slug) => !placed(who, "attributes")[slug]),
    Skills: skills < (build?.skills.filter(Boolean).length ?? 1),
    Identity: !who.name.trim(),
    Truths: who.truths.length < Math.max(game.rules.agents.truths.length, build?.truths ?? 0),
  };
  return STEPS.filter((step) => lacks[step] || short.some(([each]) => each === step));
}

/** Where the agent departs from their build. It matters only at creation. */
export function departures(game: Game, who: Agent) {
  const build = buildOf(game, who);
  if (!build) return [];
  const misplaced = (kind: Rated) => {
    const extra = leftOver(ratingsOf(placed(who, kind)), build[kind]).join(" and ");
    return extra && `${build.name} gives ${build[kind].join(", ")}. You have an extra ${extra}.`;
  };
  const tooMany = tallies(who, build).flatMap(([step, one, many, has, given]) => {
    const gives = `${build.name} gives${step === "Kit" && who.caster ? " a caster" : ""}`;
    return about(step, [
      has > given && `${gives} ${counted(given, one, many)}, and you have ${has}.`,
    ]);
  });
  const unrated = Object.entries(who.focuses)
    .filter(([skill, names]) => names.length > 0 && !who.skills[skill])
    .map(
      ([skill, names]) => `${names.join(" and ")} needs a rating in ${nameIn(game.skills, skill)}.`,
    );
  return [
    ...about("Attributes", [misplaced("attributes")]),
    ...about("Skills", [misplaced("skills")]),
    ...tooMany,
    ...about("Focuses", unrated),
    ...about("Kit", [
      who.armour.length > 1 && "Only your best piece of armour counts. Choose one.",
    ]),
  ];
}

/** The rules that hold in play, however the agent was made. */
export function warnings(game: Game, who: Agent) {
  const { power } = derive(game, who);
  const bound = boundSpells(game, who).length;
  const { max } = game.rules.fortune;
  const idle = writtenOut(who.talents, game.talents)
    .filter(({ bonuses }) => bonuses?.power && !who.caster)
    .map(({ name }) => `${name} adds Power, which only a caster has.`);
  return [
    ...about("Talents", idle),
    ...about("Magic", [
      !who.caster &&
        who.spells.length > 0 &&
        "Only a caster can cast spells. Choose a kind of caster.",
      Boolean(who.caster) &&
        bound > power &&
        `With Power ${power}, your mantle holds ${counted(power, "spell")}, but ${bound} are bound.`,
      ...strays(game, who).map(
        (entry) => `Your mantle names “${entry}”, which is not a spell that you know.`,
      ),
    ]),
    ...about("Kit", [
      ...writtenOut(who.weapons, game.weapons).map(
        ({ name, type, range }) =>
          type === "ranged" && !range && `${name} is a ranged weapon, so it needs a range.`,
      ),
      (who.fortune ?? 0) > max && `Fortune never goes above ${max}, and you have ${who.fortune}.`,
    ]),
  ];
}
