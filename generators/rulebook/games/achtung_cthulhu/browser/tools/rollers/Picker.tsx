// A weapon or spell from the book, or the user's own.
import { plain } from "@common/rules/words";
import { WrittenOut } from "@common/ui/form/WrittenOut";
import { SourceMark } from "@common/ui/SourceMark";
import { OWN_SPELL, OWN_WEAPON } from "../../rules/forms";
import { attackWith, hasFocus, type Of, unpictured } from "../../rules/roll/subjects";
import { weaponFigures } from "../../rules/sheet/text";
import type { Named, WeaponStats } from "../../types";
import { FORM_KIT } from "../library/kit";
import { ItemSelect } from "./ItemSelect";
import type { Bench } from "./props";

interface Props<Stats> extends Bench {
  label: string;
  collection: "weapons" | "spells";
  value: Stats;
  /** What the user's own starts as. */
  own: Stats;
  about: string;
  onChange: (stats: Stats) => void;
  /** For a choice from the list, if that changes more than its figures. */
  onPick?: (stats: Stats) => void;
}

function Picker<Stats extends Named>(props: Props<Stats>) {
  const { game, roll, label, collection, value, own, about, onChange, onPick = onChange } = props;
  const items: Record<string, Named & { id: string; source: string }> = game[collection];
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
          disabled={Boolean(roll)}
          onChange={(picked) => onPick(unpictured((items[picked] ?? own) as Stats))}
        />
      )}
      {listed ? (
        <p class="muted roller__hint">
          {about} <SourceMark source={listed.source} />
        </p>
      ) : (
        <WrittenOut {...{ game, collection, value, onChange }} kit={FORM_KIT} unnamed={own.name} />
      )}
    </>
  );
}

export function WeaponPicker({ subject, ...bench }: Bench & { subject: Of<"attack"> }) {
  const { game, draft, order, change } = bench;
  const { weapon } = subject;
  const pick = (listed: WeaponStats) => {
    const next = attackWith(listed, true);
    const focus =
      listed.focus || weapon.focus ? hasFocus(game, draft.actor, next) : order.plan.focus;
    change({ subject: next, plan: { ...order.plan, focus }, distance: "", salvo: "" });
  };
  return (
    <Picker
      {...bench}
      label="Weapon"
      collection="weapons"
      value={weapon}
      own={OWN_WEAPON}
      about={`${weaponFigures(game, weapon)}.`}
      onChange={(next) => change({ subject: { ...subject, weapon: next } })}
      onPick={pick}
    />
  );
}

export const SpellPicker = ({ subject, ...bench }: Bench & { subject: Of<"spell"> }) => (
  <Picker
    {...bench}
    label="Spell"
    collection="spells"
    value={subject.spell}
    own={OWN_SPELL}
    about={plain(subject.spell.text)}
    onChange={(spell) => bench.change({ subject: { ...subject, spell } })}
  />
);
