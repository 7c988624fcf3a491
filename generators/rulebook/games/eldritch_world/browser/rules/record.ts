// An Investigator's record: their file, with every starting value filled in.

import { sum } from "@common/rules/sum";
import { slugify } from "@common/rules/words";
import type { EldritchWorld, Gear, Investigator } from "../types";
import { maximum } from "./harm";
import { movesKnown } from "./moves";

type Carried = Pick<Investigator["weapons"][number], "weapon"> &
  Partial<Investigator["weapons"][number]>;

/** A character file, in which anything may be left out. */
export type InvestigatorFile = Partial<Omit<Investigator, "skills" | "weapons">> & {
  skills?: Partial<Investigator["skills"]>;
  weapons?: Carried[];
};

export type Armed = ReturnType<typeof weapons>[number];

/** The Profession's fixed gear and the chosen piece, less whatever has been lost. */
export function startingGear(game: EldritchWorld, who: InvestigatorFile): Gear[] {
  const profession = game.professions[who.profession ?? ""];
  const gear = [...(profession?.gear ?? [])];
  if (who.gear_choice) {
    const wanted = slugify(who.gear_choice);
    const chosen = profession?.gear_choices.find(({ name }) =>
      [name, name.split("(")[0] ?? ""].map(slugify).includes(wanted),
    );
    gear.push(chosen ?? { name: who.gear_choice, weapon: null, spares: 0, supplies: 0 });
  }
  const lost = new Set<string | null>(who.lost_gear?.map(slugify));
  return gear.filter((piece) => !lost.has(slugify(piece.name)) && !lost.has(piece.weapon));
}

/** A Skill that is not placed counts as 0. Health and Sanity never pass their maximums. */
export function fillIn(game: EldritchWorld, who: InvestigatorFile) {
  const skills = Object.fromEntries(game.rules.skills.map(({ id }) => [id, who.skills?.[id] ?? 0]));
  const [health, sanity] = [maximum(game.rules.health, skills), maximum(game.rules.sanity, skills)];
  const gear = startingGear(game, who);
  return {
    skills,
    health: Math.min(who.health ?? health, health),
    max_health: health,
    sanity: Math.min(who.sanity ?? sanity, sanity),
    max_sanity: sanity,
    weapons: weapons(game, who, gear),
    gear: [...gear.filter((piece) => !piece.weapon).map(({ name }) => name), ...(who.gear ?? [])],
    supplies: who.supplies ?? sum(gear.map((piece) => piece.supplies)),
  };
}

/** The names of known Moves that need more supplies than the Investigator has. */
export function lacksSupplies(game: EldritchWorld, who: InvestigatorFile): string[] {
  const { supplies } = fillIn(game, who);
  const known = movesKnown(game, who).flatMap((slug) => game.moves[slug] ?? []);
  return known.filter((move) => move.on_use.supplies > supplies).map(({ name }) => name);
}

/** A listed weapon gives the state of a starting one of its kind, or else is one more. */
function weapons(game: EldritchWorld, who: InvestigatorFile, gear: Gear[]) {
  const listed = [...(who.weapons ?? [])];
  const pairs: [Carried, Gear?][] = [];
  for (const piece of gear) {
    if (!piece.weapon) continue;
    const index = listed.findIndex((each) => each.weapon === piece.weapon);
    const state = index < 0 ? undefined : listed.splice(index, 1)[0];
    pairs.push([state ?? { weapon: piece.weapon }, piece]);
  }
  pairs.push(...listed.map((state): [Carried] => [state]));
  let loose = sum(gear.filter((piece) => !piece.weapon).map((piece) => piece.spares));
  return pairs.map(([state, start]) => {
    const weapon = game.weapons[state.weapon];
    const capacity = weapon?.ammo ?? state.ammo ?? 0;
    const spares = (start?.spares ?? 0) + (capacity ? loose : 0);
    if (capacity) loose = 0;
    return {
      weapon: state.weapon,
      name: start?.name ?? weapon?.name ?? state.weapon,
      /** null if its pack is missing and the file gives none. */
      damage: state.damage ?? weapon?.damage ?? null,
      ammo: Math.min(state.ammo ?? capacity, capacity),
      capacity,
      spares: state.spares ?? spares,
    };
  });
}
