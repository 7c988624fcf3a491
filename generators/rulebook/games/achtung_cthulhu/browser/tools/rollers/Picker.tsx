// A weapon or spell from the book, or the user's own.
import { plain } from "@common/rules/words";
import { WrittenOut } from "@common/ui/form/WrittenOut";
import { SourceMark } from "@common/ui/SourceMark";
import type { ComponentChildren } from "preact";
import { OWN_SPELL, OWN_WEAPON } from "../../rules/forms";
import { attackWith, hasFocus, type Of, unpictured } from "../../rules/roll/subjects";
import { weaponFigures } from "../../rules/sheet/text";
import type { SpellStats, WeaponStats } from "../../types";
import { FORM_KIT } from "../library/kit";
import { ItemSelect } from "./ItemSelect";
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
          onChange={(picked) => onPick(items[picked] && unpictured(items[picked]))}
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

export function WeaponPicker({
  game,
  draft,
  order,
  roll,
  change,
  subject,
}: Bench & { subject: Of<"attack"> }) {
  const { weapon } = subject;
  const set = (next: WeaponStats) => change({ subject: { ...subject, weapon: next } });
  const pick = (listed = OWN_WEAPON) => {
    const next = attackWith(listed, true);
    const focus =
      listed.focus || weapon.focus ? hasFocus(game, draft.actor, next) : order.plan.focus;
    change({ subject: next, plan: { ...order.plan, focus }, distance: "", salvo: "" });
  };
  return (
    <Picker<WeaponStats>
      label="Weapon"
      items={game.weapons}
      value={weapon}
      about={`${weaponFigures(game, weapon)}.`}
      locked={Boolean(roll)}
      onPick={pick}
    >
      <WrittenOut
        game={game}
        kit={FORM_KIT}
        collection="weapons"
        unnamed={OWN_WEAPON.name}
        value={weapon}
        onChange={set}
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
      <WrittenOut
        game={game}
        kit={FORM_KIT}
        collection="spells"
        unnamed={OWN_SPELL.name}
        value={spell}
        onChange={set}
      />
    </Picker>
  );
}
