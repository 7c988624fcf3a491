// Every figure of a weapon, spell, talent or armour that is not in the book.

import { Button } from "@common/ui/Button";
import { Choice, Tick } from "@common/ui/Choice";
import { Field } from "@common/ui/Field";
import { Stepper } from "@common/ui/Stepper";
import type { ArmourStats, Bonuses, Edge, SpellStats, TalentStats, WeaponStats } from "../../types";
import { ItemSelect } from "../rollers/ItemSelect";
import { OwnSpell } from "../rollers/OwnSpell";
import { OwnWeapon } from "../rollers/OwnWeapon";
import type { FormProps } from "./Entries";

export const FIGURES: [keyof Bonuses, string][] = [
  ["max_stress", "Maximum stress"],
  ["armour", "Armour"],
  ["courage", "Courage"],
  ["power", "Power"],
  ["ammo", "Starting Ammo"],
  ["fortune", "Starting Fortune"],
];

export function WeaponForm({ game, value, onChange }: FormProps<WeaponStats>) {
  const change = (changes: Partial<WeaponStats>) => {
    const range = changes.type === "ranged" ? (value.range ?? Object.keys(game.ranges)[0]) : null;
    onChange(changes.type ? { ...changes, range, ...(!range && { salvo: [] }) } : changes);
  };
  return (
    <>
      <OwnWeapon game={game} weapon={value} onChange={change} />
      <Stepper
        label="Ammo for every attack"
        value={value.ammo}
        onChange={(ammo) => onChange({ ammo })}
      />
      <Choice
        label="Hands"
        value={value.hands}
        options={[
          [0, "None"],
          [1, "One"],
          [2, "Two"],
        ]}
        onChange={(hands) => onChange({ hands })}
      />
    </>
  );
}

export const ArmourForm = ({ value, onChange }: FormProps<ArmourStats>) => (
  <Stepper
    label="Resistance"
    value={value.resistance}
    onChange={(resistance) => onChange({ resistance })}
  />
);

export function SpellForm({ game, value, onChange }: FormProps<SpellStats>) {
  const { defence, spends } = value;
  const respend = (index: number, changes: Partial<(typeof spends)[number]>) =>
    onChange({
      spends: spends.map((spend, at) => (at === index ? { ...spend, ...changes } : spend)),
    });
  return (
    <>
      <OwnSpell game={game} spell={value} onChange={onChange} />
      <div class="roller__pairs">
        {defence && (
          <>
            <ItemSelect
              label="Resisted with"
              items={game.attributes}
              value={defence.attribute}
              onChange={(attribute) => onChange({ defence: { ...defence, attribute } })}
            />
            <ItemSelect
              label="And with"
              items={game.skills}
              value={defence.skill}
              onChange={(skill) => onChange({ defence: { ...defence, skill } })}
            />
          </>
        )}
        <ItemSelect
          label="Spell's range"
          items={game.ranges}
          other="None"
          value={value.range ?? ""}
          onChange={(range) => onChange({ range: range || null })}
        />
        <Field
          label="Other duration"
          value={value.duration}
          onChange={(duration) => onChange({ duration })}
        />
      </div>
      {spends.map(({ cost, text }, index) => (
        <div key={index} class="roller__pairs">
          <Field
            label={`Spend ${index + 1}`}
            value={text}
            onChange={(words) => respend(index, { text: words })}
          />
          <Stepper
            label={`Price of spend ${index + 1}`}
            value={cost}
            onChange={(price) => respend(index, { cost: price })}
          />
        </div>
      ))}
      <div class="row row--even">
        <Button onClick={() => onChange({ spends: [...spends, { cost: 1, text: "" }] })}>
          Add a Momentum spend
        </Button>
        {spends.length > 0 && (
          <Button onClick={() => onChange({ spends: spends.slice(0, -1) })}>Remove the last</Button>
        )}
      </div>
    </>
  );
}

const NO_BONUSES: Bonuses = { max_stress: 0, armour: 0, courage: 0, power: 0, ammo: 0, fortune: 0 };
const NO_EDGE: Edge = {
  attribute: null,
  skill: null,
  dice: 0,
  rerolls: 0,
  bonus_momentum: 0,
  aimed: false,
  difficulty: 0,
};
const EDGES = [
  ["dice", "Free d20s"],
  ["rerolls", "Re-rolls"],
  ["bonus_momentum", "Bonus Momentum"],
] as const;

export function TalentForm({ game, value, onChange }: FormProps<TalentStats>) {
  const [bonuses, edge] = [value.bonuses ?? NO_BONUSES, value.test ?? NO_EDGE];
  const changeEdge = (changes: Partial<Edge>) => {
    const test = { ...edge, ...changes };
    onChange({ test: Object.values(test).some(Boolean) ? test : null });
  };
  return (
    <>
      <fieldset class="roller__pairs">
        <legend>Always adds</legend>
        {FIGURES.map(([key, label]) => (
          <Stepper
            key={key}
            label={label}
            sign
            min={-9}
            value={bonuses[key]}
            onChange={(bonus) => onChange({ bonuses: { ...bonuses, [key]: bonus } })}
          />
        ))}
      </fieldset>
      <fieldset class="roller__pairs">
        <legend>Helps a test</legend>
        <ItemSelect
          label="With attribute"
          items={game.attributes}
          other="Any"
          value={edge.attribute ?? ""}
          onChange={(slug) => changeEdge({ attribute: slug || null })}
        />
        <ItemSelect
          label="With skill"
          items={game.skills}
          other="Any"
          value={edge.skill ?? ""}
          onChange={(slug) => changeEdge({ skill: slug || null })}
        />
        {EDGES.map(([key, label]) => (
          <Stepper
            key={key}
            label={label}
            value={edge[key]}
            onChange={(count) => changeEdge({ [key]: count })}
          />
        ))}
        <Stepper
          label="Difficulty"
          sign
          min={-9}
          value={edge.difficulty}
          onChange={(difficulty) => changeEdge({ difficulty })}
        />
        <Tick checked={edge.aimed} onChange={(aimed) => changeEdge({ aimed })}>
          Only when Aimed
        </Tick>
      </fieldset>
      <Stepper
        label="Uses, or 0 for no limit"
        value={value.uses ?? 0}
        onChange={(uses) => onChange({ uses: uses || null })}
      />
      {value.uses !== null && (
        <Choice<TalentStats["per"]>
          label="In each"
          value={value.per}
          options={[
            ["round", "Round"],
            ["scene", "Scene"],
            ["mission", "Mission"],
          ]}
          onChange={(per) => onChange({ per })}
        />
      )}
    </>
  );
}
