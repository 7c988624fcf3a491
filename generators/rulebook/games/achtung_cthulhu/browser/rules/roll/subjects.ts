// The things that can be rolled.
import { nameKey } from "@common/rules/words";
import type { AchtungCthulhu, SkillTest, SpellStats, WeaponStats } from "../../types";
import type { Actor } from "./actors";
import type { Subject } from "./record";

export type Of<Kind extends Subject["kind"]> = Extract<Subject, { kind: Kind }>;

export const pairing = (game: AchtungCthulhu, test: SkillTest): string =>
  `${game.attributes[test.attribute]?.name} + ${game.skills[test.skill]?.name}`;

/** Where the choice of an attribute and a skill starts. */
export const firstPairing = ({ attributes, skills }: AchtungCthulhu): SkillTest => ({
  attribute: Object.keys(attributes)[0] ?? "",
  skill: Object.keys(skills)[0] ?? "",
});

export const testOf = (game: AchtungCthulhu, given: Partial<Of<"test">> = {}): Of<"test"> => ({
  kind: "test",
  name: "",
  test: null,
  difficulty: game.rules.tests.usual_difficulty,
  purpose: null,
  open: false,
  answers: "",
  ...given,
});

/** A roll keeps a copy of what is rolled, and a picture would swell every one. */
export const unpictured = <T extends object>(item: T): T =>
  "picture" in item ? { ...item, picture: null } : item;

export const attackWith = (weapon: WeaponStats, open = false): Subject => ({
  kind: "attack",
  weapon: unpictured(weapon),
  open,
});

/** Whether a weapon names a focus that whoever attacks with it has. */
export function hasFocus(game: AchtungCthulhu, actor: Actor | null | undefined, subject: Subject) {
  if (subject.kind !== "attack" || !subject.weapon.focus) return false;
  const { type, focus } = subject.weapon;
  const own = actor?.focuses[game.attacks[type]?.test.skill ?? ""] ?? [];
  return own.map(nameKey).includes(nameKey(focus));
}

export const castingOf = (spell: SpellStats, open = false): Subject => ({
  kind: "spell",
  spell: unpictured(spell),
  open,
});

export const CHALLENGE: Of<"stress"> = {
  kind: "stress",
  name: "Challenge Dice",
  dice: 4,
  effects: [],
  type: "physical",
  hazard: false,
};
export const HAZARD: Subject = { ...CHALLENGE, name: "Hazard", hazard: true };
export const COUNTERSPELL: Subject = { kind: "counterspell" };

/** A weapon's dice, with no test before them. */
export const stressOf = (game: AchtungCthulhu, weapon: WeaponStats, name: string): Subject => ({
  ...CHALLENGE,
  name,
  dice: weapon.stress,
  effects: weapon.effects,
  type: game.attacks[weapon.type]?.stress_type ?? "physical",
});

export function titleOf(game: AchtungCthulhu, subject: Subject): string {
  if (subject.kind === "attack") return subject.weapon.name;
  if (subject.kind === "spell") return subject.spell.name;
  if (subject.kind === "counterspell") return "Counterspell";
  return (
    subject.name || (subject.kind === "test" && subject.test ? pairing(game, subject.test) : "Test")
  );
}

export const isHazard = (subject: Subject): boolean => subject.kind === "stress" && subject.hazard;

export const [TREATMENT, HEALING] = ["Treat an injury", "Heal stress"];
/** Either of the tests that have a patient. */
export const isTreatment = (subject: Subject): boolean =>
  subject.kind === "test" && [TREATMENT, HEALING].includes(subject.name) && !subject.purpose;

export const purposeOf = (subject: Subject) => (subject.kind === "test" ? subject.purpose : null);

/** Its name in a list of things to roll, which stays the same whatever is then chosen. */
export function labelOf(subject: Subject): string {
  if (subject.kind === "attack") return subject.open ? "Attack" : subject.weapon.name;
  if (subject.kind === "spell") return subject.open ? "Spell" : subject.spell.name;
  return subject.kind === "counterspell" ? "Counterspell" : subject.name || "Test";
}
