import { useState } from "preact/hooks";
import type { WeaponStats } from "../../../types/achtung-cthulhu";
import { SourceMark } from "../../../ui/SourceMark";
import { Stepper } from "../../../ui/Stepper";
import { EffectPicker } from "./EffectPicker";
import { ItemSelect } from "./ItemSelect";
import { type Session, usePatched } from "./session";
import { effectName } from "./strike";
import { MOST_DICE } from "./TargetControls";

const OWN_WEAPON: WeaponStats = {
  name: "Attack",
  text: "",
  type: "ranged",
  stress: 4,
  range: "medium",
  effects: [],
  salvo: [],
  hands: 1,
};

/** The weapon to roll: the one given, or else whichever the user sets in `picker`. */
export function useWeapon(session: Session, given?: WeaponStats) {
  const { game, rolled } = session;
  const [slug, setSlug] = useState(Object.keys(game.weapons)[0] ?? "");
  const [own, changeOwn] = usePatched(OWN_WEAPON);
  const listed = game.weapons[slug];
  const picker = !given && (
    <>
      <ItemSelect
        label="Weapon"
        items={game.weapons}
        other="Your own"
        value={slug}
        disabled={rolled}
        onChange={setSlug}
      />
      {listed ? (
        <p class="muted roller__hint">
          {[`${listed.stress} CD`, ...listed.effects.map((each) => effectName(game, each))].join(
            ", ",
          )}
          . <SourceMark source={listed.source} />
        </p>
      ) : (
        <OwnWeapon session={session} weapon={own} onChange={changeOwn} />
      )}
    </>
  );
  return { weapon: given ?? listed ?? own, picker };
}

interface Props {
  session: Session;
  weapon: WeaponStats;
  onChange: (changes: Partial<WeaponStats>) => void;
}

/** A weapon that is not in the book. */
function OwnWeapon({ session: { game, rolled, table }, weapon, onChange }: Props) {
  return (
    <>
      <div class="roller__pairs">
        <ItemSelect
          label="Kind"
          items={game.attacks}
          value={weapon.type}
          disabled={rolled}
          onChange={(type) => onChange({ type })}
        />
        <Stepper
          label="Stress dice"
          value={weapon.stress}
          min={1}
          max={MOST_DICE}
          disabled={Boolean(table.stress)}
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
          disabled={rolled}
          onChange={(salvo) => onChange({ salvo })}
        />
      )}
    </>
  );
}
