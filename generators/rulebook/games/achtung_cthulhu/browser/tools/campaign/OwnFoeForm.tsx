import { Button } from "@common/ui/Button";
import { Field } from "@common/ui/Field";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { blankFoe, injuriesOfTier, injuriesToDefeat } from "../../rules/desk/foes";
import type { OwnFoe } from "../../rules/desk/state";
import type { AchtungCthulhu } from "../../types";
import { Entries } from "../builder/Entries";
import { spellKind, weaponKind } from "../builder/kinds";
import { ItemSelect } from "../rollers/ItemSelect";

interface Props {
  game: AchtungCthulhu;
  foe?: OwnFoe;
  onDone: (foe: OwnFoe) => void;
}

/** Every figure of a foe that is not in the book. */
export function OwnFoeForm({ game, foe, onDone }: Props) {
  const [value, setValue] = useState(foe ?? blankFoe(game));
  const onChange = (changes: Partial<OwnFoe>) => setValue((old) => ({ ...old, ...changes }));
  const ratings = (kind: "attributes" | "skills", label: string) => (
    <details class="roller__fold">
      <summary>{label}</summary>
      <div class="roller__pairs">
        {Object.entries(game[kind]).map(([slug, { name }]) => (
          <Stepper
            key={slug}
            label={name}
            value={value[kind][slug] ?? 0}
            onChange={(to) => onChange({ [kind]: { ...value[kind], [slug]: to } })}
          />
        ))}
      </div>
    </details>
  );
  const listOf = <L extends "weapons" | "spells">(list: L) => {
    const items: OwnFoe[L][number][] = value[list];
    const put = (id: string, ...entry: unknown[]) =>
      onChange({
        [list]: [...items.slice(0, Number(id)), ...entry, ...items.slice(Number(id) + 1)],
      });
    return {
      entries: items.map((entry, at) => ({ id: `${at}`, entry })),
      onAdd: (_: string, entry: unknown) => {
        put(`${items.length}`, entry);
        return `${items.length}`;
      },
      onChange: (_: string, id: string, changes: object) =>
        put(id, { ...(items[Number(id)] as object), ...changes }),
      onRemove: (_: string, id: string) => put(id),
    };
  };
  return (
    <>
      <Field
        label="Foe's name"
        value={value.name}
        maxLength={80}
        onChange={(name) => onChange({ name })}
      />
      <ItemSelect
        label="Tier"
        items={game.tiers}
        value={value.tier}
        onChange={(tier) => onChange({ tier, injuries: injuriesOfTier(game, tier) })}
      />
      <div class="roller__pairs">
        <Stepper
          label="Stress track"
          value={value.stress}
          min={1}
          onChange={(stress) => onChange({ stress })}
        />
        <Stepper
          label="Injuries to defeat"
          value={injuriesToDefeat(game, value)}
          min={1}
          onChange={(injuries) => onChange({ injuries })}
        />
        <Stepper label="Armour" value={value.armour} onChange={(armour) => onChange({ armour })} />
        <Stepper
          label="Courage"
          value={value.courage}
          onChange={(courage) => onChange({ courage })}
        />
      </div>
      {ratings("attributes", "Attributes")}
      {ratings("skills", "Skills")}
      <details class="roller__fold">
        <summary>Weapons</summary>
        <div class="stack">
          <Entries {...weaponKind(game)} label="From the book" {...listOf("weapons")} />
        </div>
      </details>
      <details class="roller__fold">
        <summary>Magic</summary>
        <div class="stack">
          <ItemSelect
            label="Kind of caster"
            items={game.casters}
            other="Not a caster"
            value={value.caster ?? ""}
            onChange={(caster) => onChange(caster ? { caster } : { caster: null, spells: [] })}
          />
          {value.caster && (
            <Entries {...spellKind(game)} label="Its bound spells" {...listOf("spells")} />
          )}
        </div>
      </details>
      <Button look="primary" onClick={() => onDone({ ...value, name: value.name.trim() || "Foe" })}>
        Keep this foe
      </Button>
    </>
  );
}
