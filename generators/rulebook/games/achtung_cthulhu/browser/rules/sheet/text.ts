// An agent and their things, in words.

import { counted, joined, nameIn } from "@common/rules/words";
import type { Agent, AchtungCthulhu as Game, SpellStats, WeaponStats } from "../../types";
import { boundSpells, derive, writtenOut } from "../agent";
import { effectList } from "../effects";
import { experienceLeft } from "../extras";
import { lasting } from "../ongoing";
import { trackOf } from "./harm";
import { ammoOf, fortuneOf } from "./play";

type Items = Record<string, { name: string }>;

export const entryName = (items: Items, entry?: string | { name: string } | null): string =>
  typeof entry === "string" ? nameIn(items, entry) : (entry?.name ?? "");

export const archetypeName = (game: Game, who: Agent): string =>
  entryName(game.archetypes, who.archetype);

export const calling = (game: Game, who: Agent): string =>
  joined([archetypeName(game, who), who.background.trim(), who.characteristic.trim()]);

export function summary(game: Game, who: Agent): string {
  const { track, maximum } = trackOf(game, who);
  return joined([
    archetypeName(game, who),
    who.background.trim(),
    maximum > 0 && `Stress ${track}/${maximum}`,
    who.condition !== "active" && who.condition,
  ]);
}

export const weaponFigures = (game: Game, weapon: WeaponStats): string =>
  joined(
    [
      `${weapon.stress} CD`,
      weapon.type !== "ranged" && nameIn(game.attacks, weapon.type),
      nameIn(game.ranges, weapon.range),
      effectList(game, weapon.effects),
      ...(weapon.qualities ?? []).map((slug) => nameIn(game.qualities, slug)),
      weapon.ammo > 0 && `uses ${weapon.ammo} Ammo`,
      weapon.salvo.length > 0 && `Salvo: ${effectList(game, weapon.salvo, " or ")}`,
    ],
    ", ",
  );

export const spellFigures = (game: Game, spell: SpellStats): string =>
  joined(
    [
      nameIn(game.skills, spell.skill),
      `difficulty ${spell.difficulty}`,
      `cost ${spell.cost} CD`,
      spell.stress > 0 && `deals ${spell.stress} CD`,
      effectList(game, spell.effects),
      nameIn(game.ranges, spell.range),
      spell.rounds > 0 ? counted(spell.rounds, "round") : spell.duration,
    ],
    ", ",
  );

/** Those rated above 0, in the book's order. */
export const ratingList = (items: Items, rated: Record<string, number>): string[] =>
  Object.entries(items).flatMap(([slug, { name }]) =>
    rated[slug] ? `${name} ${rated[slug]}` : [],
  );

/** The whole sheet, for a forum or a chat. */
export function plainText(game: Game, who: Agent): string {
  const { armour, courage, power } = derive(game, who);
  const { track, maximum } = trackOf(game, who);
  const line = (label: string, entries: unknown[]) =>
    joined(entries, "; ") && `${label}: ${joined(entries, "; ")}`;
  const described = <T extends { name: string }>(
    entries: (string | T)[],
    items: Record<string, NoInfer<T>>,
    figures: (game: Game, item: T) => string,
  ) =>
    entries.map((entry) => {
      const [item] = writtenOut([entry], items);
      return item ? `${item.name} (${figures(game, item)})` : entry;
    });
  const names = (list: "talents" | "armour") =>
    who[list].map((each) => entryName(game[list], each));
  const focuses = Object.entries(who.focuses).flatMap(([skill, all]) =>
    all.map((name) => `${name} (${nameIn(game.skills, skill)})`),
  );
  const mantle = boundSpells(game, who).map(({ name }) => name);
  const injuries = who.injuries.map(({ type, name, treated }) =>
    joined([name.trim(), type, treated && "treated"], ", "),
  );
  const lines = [
    who.name.trim(),
    calling(game, who),
    who.concept.trim(),
    joined([
      `Stress ${track}/${maximum}`,
      who.fatigue && `Fatigue ${who.fatigue}`,
      `Armour ${armour}`,
      `Courage ${courage}`,
      `Fortune ${fortuneOf(game, who)}`,
      `Ammo ${ammoOf(game, who)}`,
    ]),
    line("Injuries", injuries),
    line("Condition", [
      who.condition !== "active" && who.condition,
      ...lasting(who.ongoing).map((slug) => nameIn(game.effects, slug)),
    ]),
    line("Attributes", ratingList(game.attributes, who.attributes)),
    line("Skills", ratingList(game.skills, who.skills)),
    line("Focuses", focuses),
    line("Talents", names("talents")),
    line("Weapons", described(who.weapons, game.weapons, weaponFigures)),
    line("Armour", names("armour")),
    line("Gear", who.gear),
    line("Caster", [who.caster && `${nameIn(game.casters, who.caster)}, Power ${power} CD`]),
    line("Spells", described(who.spells, game.spells, spellFigures)),
    line("Mantle", mantle),
    line("Truths", who.truths),
    line("Scars", who.scars),
    line("Nationality", [who.nationality]),
    line("Languages", who.languages),
    line("Personality", [who.personality]),
    line("Appearance", [who.appearance]),
    line("Contacts", who.contacts),
    line("Experience", [who.experience.length > 0 && `${experienceLeft(who)} to spend`]),
    line("Notes", [who.notes.trim()]),
  ];
  return joined(lines, "\n");
}
