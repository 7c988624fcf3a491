// How each kind of item is asked for. The schema gives every field's control and limits.
import type { Forms, Hint } from "@common/rules/hints";
import type {
  AchtungCthulhu,
  Armour,
  Bonuses,
  Edge,
  Foe,
  Gear,
  Named,
  SkillTest,
  SpellSpend,
  SpellStats,
  TalentStats,
  Vehicle,
  WeaponStats,
} from "../types";
import { blankFoe, injuriesOfTier } from "./desk/foes";

type Of<T> = Hint<T & { secret: boolean }, AchtungCthulhu>;

export const FIGURES: Record<keyof Bonuses, string> = {
  max_stress: "Maximum stress",
  armour: "Armour",
  courage: "Courage",
  power: "Power",
  ammo: "Starting Ammo",
  fortune: "Starting Fortune",
};

export const OWN_WEAPON: WeaponStats = {
  name: "Attack",
  text: "",
  details: {},
  type: "ranged",
  stress: 4,
  range: "medium",
  effects: [],
  salvo: [],
  ammo: 0,
  hands: 1,
  focus: "",
  qualities: [],
};

export const OWN_SPELL: SpellStats = {
  name: "Spell",
  text: "",
  details: {},
  skill: "academia",
  difficulty: 2,
  cost: 3,
  cost_effects: [],
  stress: 0,
  stress_type: "physical",
  effects: [],
  range: null,
  defence: null,
  rounds: 0,
  duration: "",
  spends: [],
  flawed: "",
};

const isRanged = ({ type }: WeaponStats) => type === "ranged";
const weapon: Of<WeaponStats> = {
  noun: "weapon",
  usual: {
    type: { label: "Kind", names: { melee: "Melee", ranged: "Ranged", mental: "Mental" } },
    range: { label: "Weapon's range", needed: true, when: isRanged },
    stress: "Stress dice",
    effects: "Weapon effects",
    salvo: { label: "Salvo effects", when: isRanged },
  },
  more: {
    text: "Rules of the weapon",
    hands: "Hands",
    ammo: "Ammo for every attack",
    focus: { label: "Focus that applies", note: "Rifles" },
    qualities: "Qualities",
  },
  start: () => ({ ...OWN_WEAPON, name: "" }),
};

const spell: Of<SpellStats> = {
  noun: "spell",
  usual: {
    skill: "Spell's skill",
    difficulty: "Spell's difficulty",
    cost: "Cost dice",
    stress: "Stress dice",
    stress_type: { label: "Its stress", when: ({ stress }) => stress > 0 },
    text: "Rules of the spell",
  },
  more: {
    effects: "Stress effects",
    cost_effects: "Cost effects",
    range: "Spell's range",
    defence: "It can be resisted",
    rounds: "Rounds it lasts",
    duration: { label: "Other duration", note: "One scene" },
    spends: "Momentum spends",
    flawed: "Its flawed version",
  },
  start: () => ({ ...OWN_SPELL, name: "" }),
};

const talent: Of<TalentStats> = {
  noun: "talent",
  usual: {
    text: "Rules of the talent",
    test: "It helps a test",
    bonuses: "It always adds to a figure",
    uses: "Uses, or 0 for no limit",
    per: { label: "In each", when: ({ uses }) => uses !== null },
  },
  more: { requires: { label: "Requires", note: "Vehicles 3" } },
};

const ANY = { "": "Any" };
const edge: Of<Edge> = {
  usual: {
    attribute: { label: "With attribute", names: ANY },
    skill: { label: "With skill", names: ANY },
    dice: "Free d20s",
    rerolls: "Re-rolls",
    bonus_momentum: "Bonus Momentum",
    difficulty: "Difficulty",
    aimed: "Only when Aimed",
  },
};

const track = {
  stress: "Stress track",
  injuries: { label: "Injuries to defeat" },
  armour: "Armour",
};
const foe: Of<Foe> = {
  usual: {
    tier: {
      label: "Tier",
      suggests: ({ tier }, game) => ({ injuries: injuriesOfTier(game, tier) }),
    },
    ...track,
    courage: "Courage",
    attributes: { label: "Attributes", needed: true, folded: true },
    skills: { label: "Skills", folded: true },
    weapons: "Weapons",
  },
  more: {
    text: "Who or what it is",
    specials: "Special rules",
    caster: { label: "Kind of caster", names: { "": "Not a caster" } },
    spells: { label: "Its bound spells", when: ({ caster }) => caster !== null },
    truths: "Truths",
    focuses: { label: "Focuses", folded: true },
  },
  start: blankFoe,
};

export const FORMS: Forms = {
  collections: ["weapons", "armour", "talents", "spells", "foes", "gear", "vehicles"],
  hints: {
    Weapon: weapon,
    WeaponStats: weapon,
    Spell: spell,
    SpellStats: spell,
    Talent: talent,
    Edge: edge,
    Foe: foe,
    Bonuses: { usual: FIGURES },
    Armour: {
      usual: { resistance: "Resistance", text: "Rules of the armour" },
      start: () => ({ resistance: 1 }),
    } satisfies Of<Armour>,
    Gear: { usual: { text: "What it does" } } satisfies Of<Gear>,
    Vehicle: {
      usual: { ...track, weapons: "Weapons", text: "What it is" },
      start: (game) => ({ stress: blankFoe(game).stress, injuries: game.rules.injuries.defeat }),
    } satisfies Of<Vehicle>,
    SkillTest: {
      usual: { attribute: "Resisted with", skill: "And with" },
      start: (game) => game.attacks.mental?.defence ?? {},
    } satisfies Of<SkillTest>,
    SpellSpend: {
      noun: "spend",
      usual: { text: "", cost: "Price in Momentum" },
    } satisfies Of<SpellSpend>,
    Named: { noun: "rule", usual: { text: "What it does" } } satisfies Of<Named>,
  },
};
