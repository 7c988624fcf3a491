import { Stepper } from "@common/ui/Stepper";
import { MOST_DICE } from "../../rules/roll/record";
import type { AchtungCthulhu, WeaponStats } from "../../types";
import { EffectPicker } from "./EffectPicker";
import { ItemSelect } from "./ItemSelect";

export const OWN_WEAPON: WeaponStats = {
  name: "Attack",
  text: "",
  type: "ranged",
  stress: 4,
  range: "medium",
  effects: [],
  salvo: [],
  ammo: 0,
  hands: 1,
  focus: "",
  qualities: [],
  details: {},
};

interface Props {
  game: AchtungCthulhu;
  weapon: WeaponStats;
  onChange: (changes: Partial<WeaponStats>) => void;
}

/** A weapon that is not in the book. */
export function OwnWeapon({ game, weapon, onChange }: Props) {
  return (
    <>
      <div class="roller__pairs">
        <ItemSelect
          label="Kind"
          items={game.attacks}
          value={weapon.type}
          onChange={(type) => onChange({ type })}
        />
        <Stepper
          label="Stress dice"
          value={weapon.stress}
          min={1}
          max={MOST_DICE}
          onChange={(stress) => onChange({ stress })}
        />
        {weapon.type === "ranged" && (
          <ItemSelect
            label="Weapon's range"
            items={game.ranges}
            value={weapon.range ?? ""}
            onChange={(range) => onChange({ range })}
          />
        )}
      </div>
      <EffectPicker
        game={game}
        label="Weapon effects"
        effects={weapon.effects}
        onChange={(effects) => onChange({ effects })}
      />
      {weapon.type === "ranged" && (
        <EffectPicker
          game={game}
          label="Salvo effects"
          effects={weapon.salvo}
          onChange={(salvo) => onChange({ salvo })}
        />
      )}
    </>
  );
}
