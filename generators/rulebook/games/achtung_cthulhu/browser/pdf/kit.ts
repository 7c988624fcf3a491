// An agent's weapons, spells, talents and armour. `print/kit.py` mirrors this.

import { type Cells, type FieldEntry, marked, row, tick } from "@common/pdf/layout";
import { capitalised, counted, joined, plain } from "@common/rules/words";
import { type AgentFile, boundSpells, writtenOut } from "../rules/agent";
import { effectList } from "../rules/effects";
import { type Extras, extrasOf, itemCalled } from "../rules/extras";
import { entryName } from "../rules/sheet/text";
import type { AchtungCthulhu, SpellStats, TalentStats } from "../types";

export function* kit(game: AchtungCthulhu, agent: AgentFile): Generator<FieldEntry> {
  const weapons = writtenOut(agent.weapons, game.weapons);
  const armour = writtenOut(agent.armour, game.armour);
  for (const [index, weapon] of weapons.entries()) {
    const type = weapon.type ?? (weapon.range ? "ranged" : "melee");
    const ammo = weapon.ammo && `uses ${weapon.ammo} Ammo`;
    const hands = ["no hands", "", "two hands"][weapon.hands ?? 1];
    const attack = type !== "ranged" && capitalised(type);
    const qualities = (weapon.qualities ?? []).map((slug) => entryName(game.qualities, slug));
    const cells = {
      "": marked(weapon.name, weapon),
      range: joined([attack, entryName(game.ranges, weapon.range)], ", "),
      stress: String(weapon.stress),
      effects: joined([effectList(game, weapon.effects), ...qualities, ammo, hands], ", "),
      salvo: effectList(game, weapon.salvo, " or "),
    };
    yield ["gear", told(cells), row("weapon", index + 1, cells)];
  }
  const bound = boundSpells(game, agent);
  for (const [index, spell] of writtenOut(agent.spells, game.spells).entries()) {
    const cells = {
      "": marked(spell.name, spell),
      bound: tick(bound.includes(spell)),
      skill: entryName(game.skills, spell.skill),
      difficulty: String(spell.difficulty ?? 1),
      cost: joined([String(spell.cost), effectList(game, spell.cost_effects)], ", "),
      effect: spellEffect(game, spell),
    };
    yield ["spell", told(cells), row("spell", index + 1, cells)];
  }
  for (const talent of writtenOut(agent.talents, game.talents)) {
    // The book's own talents give their figures in their text.
    const figures = !("id" in talent) && talentFigures(game, talent);
    const text = joined([plain(talent.text ?? ""), figures && `(${figures})`, more(talent)], " ");
    yield ["talents", joined([marked(talent.name, talent), text], ": ")];
  }
  for (const piece of armour)
    yield ["gear", `${marked(piece.name, piece)}, Armour ${piece.resistance}`];
  for (const each of [...weapons, ...armour]) {
    const text = joined([!("id" in each) && plain(each.text ?? ""), more(each)], " ");
    if (text) yield ["gear", `${each.name}: ${text}`];
  }
  for (const line of agent.gear ?? []) {
    const found = itemCalled(game.gear, line);
    const text = found && joined([plain(found.text), more(found)], " ");
    yield ["gear", joined([found ? marked(found.name, found) : line, text], ": ")];
  }
  for (const kind of ["weapons", "spells", "talents", "armour"] as const)
    for (const slug of agent[kind] ?? [])
      if (typeof slug === "string" && !game[kind][slug]) yield ["from a missing pack", slug];
}

const more = (item: Extras): string =>
  extrasOf(item)
    .map(([label, text]) => `${label}: ${plain(text).replace(/\.$/, "")}.`)
    .join(" ");

function talentFigures(game: AchtungCthulhu, talent: TalentStats): string {
  const { attribute, skill, aimed, ...figures } = { ...talent.bonuses, ...talent.test };
  const pair = joined(
    [entryName(game.attributes, attribute), entryName(game.skills, skill)],
    " + ",
  );
  const told = Object.entries(figures)
    .sort()
    .map(([name, by]) => by && `${name.replace("_", " ")} ${by > 0 ? "+" : ""}${by}`);
  const limit = typeof talent.uses === "number" && `${talent.uses} per ${talent.per ?? "scene"}`;
  return joined([...told, pair && `for ${pair}`, aimed && "if Aimed", limit], ", ");
}

function spellEffect(game: AchtungCthulhu, spell: SpellStats): string {
  const test = spell.defence;
  const facts = [
    spell.stress > 0 && `${spell.stress} CD ${spell.stress_type ?? "physical"}`,
    effectList(game, spell.effects),
    entryName(game.ranges, spell.range),
    test &&
      `against ${entryName(game.attributes, test.attribute)} + ${entryName(game.skills, test.skill)}`,
    spell.rounds ? counted(spell.rounds, "round") : spell.duration,
  ];
  const spends = (spell.spends ?? []).map(
    ({ cost = 1, text }) => `${cost} Momentum: ${plain(text)}`,
  );
  const does = joined([joined(facts, ", "), plain(spell.text ?? "")], ". ");
  return joined([does, ...spends, more(spell)], " ");
}

/** A table row as a sentence, for when the table is full. */
const told = (cells: Cells): string =>
  Object.entries(cells)
    .filter(([, text]) => text && text !== tick(false))
    .map(([name, text]) => `${name} ${text}`.trim())
    .join("; ");
