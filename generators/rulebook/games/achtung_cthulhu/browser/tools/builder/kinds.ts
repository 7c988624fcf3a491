// What `Entries` needs to list weapons or spells, whether an agent's or a foe's.
import { spellFigures, weaponFigures } from "../../rules/sheet/text";
import type { AchtungCthulhu, SpellStats, WeaponStats } from "../../types";
import { OWN_SPELL } from "../rollers/OwnSpell";
import { OWN_WEAPON } from "../rollers/OwnWeapon";
import { SpellForm, WeaponForm } from "./forms";

export const weaponKind = (game: AchtungCthulhu) => ({
  game,
  noun: "weapon",
  listed: game.weapons,
  about: (weapon: WeaponStats) => weaponFigures(game, weapon),
  blank: OWN_WEAPON,
  Form: WeaponForm,
});

export const spellKind = (game: AchtungCthulhu) => ({
  game,
  noun: "spell",
  listed: game.spells,
  about: (spell: SpellStats) => spellFigures(game, spell),
  blank: OWN_SPELL,
  Form: SpellForm,
});
