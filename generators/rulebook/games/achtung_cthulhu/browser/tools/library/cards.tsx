// The cards in `templates/cards`, for items that no build has seen.
import { capitalised, counted, joined, nameIn, signed, slugOf } from "@common/rules/words";
import { type Faces, type Labelled, Labels, Words } from "@common/ui/library/Card";
import { writtenOut } from "../../rules/agent";
import { effectList } from "../../rules/effects";
import { FIGURES } from "../../rules/forms";
import { pairing } from "../../rules/roll/subjects";
import { ratingList, spellFigures, weaponFigures } from "../../rules/sheet/text";
import type {
  Archetype,
  Armour,
  Foe,
  AchtungCthulhu as Game,
  Spell,
  Talent,
  Vehicle,
  Weapon,
} from "../../types";

const tool = (kind: string, button: string, item: { id: string }) => ({
  name: "achtung-cthulhu/dice",
  button,
  props: { card: `${kind}/${slugOf(item)}` },
});

const body = (text: string, labels: Labelled[]) => (
  <>
    <Words text={text} />
    <Labels of={labels} />
  </>
);

/** Each that is not 0, with its sign. */
const changes = (figures: object | null, labels: Record<string, string>) =>
  Object.entries(figures ?? {})
    .flatMap(([key, by]) => (by && labels[key] ? `${signed(by)} ${labels[key]}` : []))
    .join(", ");

const EDGES = {
  dice: "d20",
  rerolls: "d20 to re-roll",
  bonus_momentum: "bonus Momentum",
  difficulty: "difficulty",
};

const arms = (game: Game, { weapons }: Foe | Vehicle) =>
  writtenOut(weapons, game.weapons).map((each): Labelled => [each.name, weaponFigures(game, each)]);

const harm = (game: Game, { stress, injuries, armour }: Foe | Vehicle): Labelled[] => [
  ["Stress", stress],
  ["Injuries", injuries ?? game.rules.injuries.defeat],
  ["Armour", armour],
];

const protection = ({ resistance }: Armour) => ({
  stats: [[["Resistance", resistance] as Labelled]],
});

function origin({ text, bonuses }: Archetype, { attributes, skills }: Game) {
  const names = Object.keys(bonuses).map((slug) => [
    slug,
    nameIn({ ...attributes, ...skills }, slug),
  ]);
  return { body: body(text, [["Bonuses", changes(bonuses, Object.fromEntries(names))]]) };
}

export const FACES: Faces<Game> = {
  armour: protection,
  cover: protection,
  archetypes: origin,
  backgrounds: origin,
  characteristics: origin,
  weapons: (item: Weapon, game) => ({
    kind: `${capitalised(item.type)} weapon`,
    stats: [
      [
        ["Stress", `${item.stress} CD`],
        ["Range", nameIn(game.ranges, item.range)],
        ["Hands", item.hands || null],
      ],
    ],
    body: body(item.text, [
      ["Effects", effectList(game, item.effects)],
      ["Salvo", effectList(game, item.salvo, " or ")],
      ["Ammo", item.ammo > 0 && `Each attack uses ${item.ammo}.`],
      ["Focus", item.focus],
      ...item.qualities.map(
        (slug): Labelled => [nameIn(game.qualities, slug), game.qualities[slug]?.text || " "],
      ),
    ]),
    tool: tool("weapon", "Roll an attack", item),
  }),
  spells: (item: Spell, game) => ({
    stats: [
      [
        ["Skill", nameIn(game.skills, item.skill)],
        ["Difficulty", item.difficulty],
        ["Cost", `${item.cost} CD`],
        ["Range", nameIn(game.ranges, item.range)],
      ],
    ],
    body: body(item.text, [
      ["Stress", item.stress > 0 && `${item.stress} CD ${item.stress_type}`],
      ["Effects", effectList(game, item.effects)],
      ["Effects on the cost", effectList(game, item.cost_effects)],
      ["Resisted by", item.defence && pairing(game, item.defence)],
      ["Duration", joined([item.rounds > 0 && counted(item.rounds, "round"), item.duration], ". ")],
      ...item.spends.map(({ cost, text }): Labelled => [`${cost} Momentum`, text]),
      ["Flawed", item.flawed],
    ]),
    tool: tool("spell", "Cast it", item),
  }),
  talents: ({ text, requires, bonuses, test, uses, per }: Talent, game) => {
    const rolled =
      test &&
      joined([nameIn(game.attributes, test.attribute), nameIn(game.skills, test.skill)], " + ");
    return {
      body: body(text, [
        ["Requires", requires],
        ["On your sheet", changes(bonuses, FIGURES)],
        [
          joined(["On the test", rolled && `(${rolled})`, test?.aimed && "if Aimed"], " "),
          changes(test, EDGES),
        ],
        ["Uses", uses !== null && `${uses} a ${per}`],
      ]),
    };
  },
  vehicles: (item: Vehicle, game) => ({
    stats: [harm(game, item)],
    body: body(item.text, arms(game, item)),
  }),
  foes: (item: Foe, game) => ({
    kind: joined([nameIn(game.tiers, item.tier), item.faction]),
    stats: [
      Object.entries(game.attributes).map(([slug, { name }]) => [name, item.attributes[slug]]),
      [...harm(game, item), ["Courage", item.courage]],
    ],
    body: body(item.text, [
      ["Truths", item.truths.join(", ")],
      ["Skills", ratingList(game.skills, item.skills).join(", ")],
      ["Focuses", Object.values(item.focuses).flat().join(", ")],
      ...arms(game, item),
      ["Caster", nameIn(game.casters, item.caster)],
      ...writtenOut(item.spells, game.spells).map(
        (each): Labelled => [each.name, spellFigures(game, each)],
      ),
      ...item.specials.map(({ name, text }): Labelled => [name, text || " "]),
    ]),
    tool: tool("foe", "Roll for this foe", item),
  }),
};
