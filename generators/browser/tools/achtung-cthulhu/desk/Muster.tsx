import { useState } from "preact/hooks";
import { arrive, injuriesToDefeat, statsOf } from "../../../rules/achtung-cthulhu/desk/figures";
import { addThreat, type OwnFoe } from "../../../rules/achtung-cthulhu/desk/state";
import { weaponFigures } from "../../../rules/achtung-cthulhu/sheet/text";
import { reinforcements } from "../../../rules/achtung-cthulhu/threat";
import { joined, nameIn } from "../../../rules/words";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { SourceMark } from "../../../ui/SourceMark";
import { Stepper } from "../../../ui/Stepper";
import { Entries, type FormProps } from "../builder/Entries";
import { WeaponForm } from "../builder/forms";
import { ItemSelect } from "../rollers/ItemSelect";
import { usePatched } from "../rollers/kept";
import { TYPICAL } from "../rollers/plan";
import { OWN_WEAPON } from "../rollers/WeaponPicker";
import { changePools, type DeskProps } from "./saved";

const MOST_AT_ONCE = 20;

/** Brings in foes: placed for nothing as a scene is set, or bought as reinforcements. */
export function Muster({ game, desk, onAdded }: DeskProps & { onAdded: () => void }) {
  const { zones, threat, figures } = desk.state;
  const tierPrice = ({ tier }: OwnFoe) => reinforcements(game, { [tier]: 1 });
  const listed = Object.fromEntries(
    Object.entries(game.foes)
      .sort(([, a], [, b]) => tierPrice(a) - tierPrice(b))
      .map(([key, { name, tier, source }]) => [
        key,
        { source, name: `${name} (${nameIn(game.tiers, tier)})` },
      ]),
  );
  const [open, setOpen] = useState(figures.every(({ foe }) => foe === null));
  const [form, change] = usePatched("arrivals", {
    slug: Object.keys(listed)[0] ?? "",
    name: "",
    count: 1,
    zone: "",
  });
  const [own, changeOwn] = usePatched<OwnFoe>("own foe", {
    tier: Object.keys(game.tiers)[0] ?? "",
    attributes: Object.fromEntries(
      Object.keys(game.attributes).map((slug) => [slug, TYPICAL.attribute]),
    ),
    skills: {},
    stress: TYPICAL.attribute,
    injuries: null,
    armour: 0,
    courage: 0,
    weapons: [],
  });
  const { slug, count } = form;
  const name = game.foes[slug]?.name ?? (form.name.trim() || "Foe");
  const foe = statsOf(game, { name, foe: slug || own });
  const zone = zones.includes(form.zone) ? form.zone : "";
  const price = foe ? reinforcements(game, { [foe.tier]: count }) : 0;
  const add = (label: string, cost: number) => {
    changePools(desk, `${label} ${count} × ${name}`, (old) =>
      addThreat(arrive(old, name, slug || own, count, zone), -cost),
    );
    setOpen(false);
    onAdded();
  };
  return (
    <details class="panel" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Add foes</summary>
      <div class="stack">
        <ItemSelect
          label="Foe"
          items={listed}
          other="Your own"
          value={slug}
          onChange={(to) => change({ slug: to })}
        />
        {slug && foe ? (
          <small class="muted">
            {joined([
              `Stress ${foe.stress}`,
              `Injuries ${injuriesToDefeat(game, foe)}`,
              `Armour ${foe.armour}`,
            ])}{" "}
            <SourceMark source={foe.source} />
          </small>
        ) : (
          <>
            <Field
              label="Foe's name"
              value={form.name}
              maxLength={80}
              onChange={(to) => change({ name: to })}
            />
            <OwnFoeForm game={game} value={own} onChange={changeOwn} />
          </>
        )}
        <div class="roller__pairs">
          <Stepper
            label="How many"
            value={count}
            min={1}
            max={MOST_AT_ONCE}
            onChange={(to) => change({ count: to })}
          />
          {zones.length > 0 && (
            <ItemSelect
              label="In zone"
              items={Object.fromEntries(zones.map((each) => [each, { name: each }]))}
              other="None"
              value={zone}
              onChange={(to) => change({ zone: to })}
            />
          )}
        </div>
        <div class="row row--even">
          <Button look="primary" onClick={() => add("Place", 0)}>
            Place in the scene
          </Button>
          <Button off={price > threat} onClick={() => add("Reinforce with", price)}>
            Reinforce for {price} Threat
          </Button>
        </div>
      </div>
    </details>
  );
}

function OwnFoeForm({ game, value, onChange }: FormProps<OwnFoe>) {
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
  return (
    <>
      <ItemSelect
        label="Tier"
        items={game.tiers}
        value={value.tier}
        onChange={(tier) => onChange({ tier })}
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
          value={value.injuries ?? game.rules.injuries.defeat}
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
          <Entries
            game={game}
            label="From the book"
            noun="weapon"
            entries={value.weapons}
            listed={game.weapons}
            about={(weapon) => weaponFigures(game, weapon)}
            blank={OWN_WEAPON}
            Form={WeaponForm}
            onChange={(_, change) => onChange({ weapons: change(value.weapons) })}
          />
        </div>
      </details>
    </>
  );
}
