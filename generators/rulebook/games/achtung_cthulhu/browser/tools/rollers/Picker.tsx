// A weapon or spell from the book, or the user's own.
import { plain } from "@common/rules/words";
import { SourceMark } from "@common/ui/SourceMark";
import type { ComponentChildren } from "preact";
import type { Of } from "../../rules/roll/subjects";
import { weaponFigures } from "../../rules/sheet/text";
import type { SpellStats, WeaponStats } from "../../types";
import { ItemSelect } from "./ItemSelect";
import { OWN_SPELL, OwnSpell } from "./OwnSpell";
import { OWN_WEAPON, OwnWeapon } from "./OwnWeapon";
import type { Bench } from "./props";

interface Props<Stats> {
  label: string;
  items: Record<string, Stats & { id: string; name: string; source: string }>;
  value: Stats;
  about: string;
  locked: boolean;
  onPick: (listed?: Stats) => void;
  /** The controls of the user's own. */
  children: ComponentChildren;
}

function Picker<Stats extends object>({
  label,
  items,
  value,
  about,
  locked,
  onPick,
  children,
}: Props<Stats>) {
  const [slug = "", listed] =
    Object.entries(items).find(([, { id }]) => "id" in value && id === value.id) ?? [];
  return (
    <>
      {Object.keys(items).length > 0 && (
        <ItemSelect
          label={label}
          items={items}
          other="Your own"
          value={slug}
          disabled={locked}
          onChange={(picked) => onPick(items[picked])}
        />
      )}
      {listed ? (
        <p class="muted roller__hint">
          {about} <SourceMark source={listed.source} />
        </p>
      ) : (
        children
      )}
    </>
  );
}

export function WeaponPicker({ game, roll, change, subject }: Bench & { subject: Of<"attack"> }) {
  const { weapon } = subject;
  const set = (next: WeaponStats) => change({ subject: { ...subject, weapon: next } });
  return (
    <Picker<WeaponStats>
      label="Weapon"
      items={game.weapons}
      value={weapon}
      about={`${weaponFigures(game, weapon)}.`}
      locked={Boolean(roll)}
      onPick={(listed = OWN_WEAPON) =>
        change({ subject: { ...subject, weapon: listed }, distance: "", salvo: "" })
      }
    >
      <OwnWeapon
        game={game}
        weapon={weapon}
        onChange={(changes) => set({ ...weapon, ...changes })}
      />
    </Picker>
  );
}

export function SpellPicker({ game, roll, change, subject }: Bench & { subject: Of<"spell"> }) {
  const { spell } = subject;
  const set = (next: SpellStats = OWN_SPELL) => change({ subject: { ...subject, spell: next } });
  return (
    <Picker<SpellStats>
      label="Spell"
      items={game.spells}
      value={spell}
      about={plain(spell.text)}
      locked={Boolean(roll)}
      onPick={set}
    >
      <OwnSpell game={game} spell={spell} onChange={(changes) => set({ ...spell, ...changes })} />
    </Picker>
  );
}
