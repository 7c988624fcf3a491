import { joined, nameIn } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Field } from "@common/ui/Field";
import { SourceMark } from "@common/ui/SourceMark";
import { Stepper } from "@common/ui/Stepper";
import { useState } from "preact/hooks";
import { arrive, injuriesToDefeat, statsOf } from "../../rules/desk/figures";
import { addThreat, type OwnFoe } from "../../rules/desk/state";
import { TYPICAL } from "../../rules/roll/plan";
import { reinforcements } from "../../rules/threat";
import { ItemSelect } from "../rollers/ItemSelect";
import { OwnFoeForm } from "./OwnFoeForm";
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
    caster: null,
    spells: [],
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

function usePatched<T extends object>(_: string, first: T) {
  const [value, set] = useState(first);
  return [value, (changes: Partial<T>) => set({ ...value, ...changes })] as const;
}
