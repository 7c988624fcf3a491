import { joined } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { SheetList } from "@common/ui/EntryList";
import { ItemDetails } from "@common/ui/ItemDetails";
import { Menu } from "@common/ui/Menu";
import { PlayLine } from "@common/ui/PlayLine";
import { Stepper } from "@common/ui/Stepper";
import { MOST } from "../../rules/sheet/commands/change";
import { gearName, type Held, keptGear, weaponsOf } from "../../rules/sheet/gear";
import type { SheetProps } from "../props";
import { Count } from "./Count";

const Lose = ({ what, onClick }: { what: string; onClick: () => void }) => (
  <Button look="quiet" label={`Lose ${what}`} onClick={onClick}>
    Lose
  </Button>
);

export function Gear(props: SheetProps) {
  const { game, character: who, send } = props;
  const kinds = (ranged: boolean) =>
    Object.entries(game.weapons)
      .filter(([, { ammo }]) => ammo > 0 === ranged)
      .map(([slug, { name, damage }]) => [slug, `${name} (damage ${damage})`] as const);
  const lose = (name: string) => () => send({ type: "lose-gear", name });
  return (
    <>
      {weaponsOf(game, props.sheet).map((weapon) => (
        <Weapon key={weapon.id} {...props} weapon={weapon} />
      ))}
      <Menu
        label="Pick up a weapon"
        groups={[
          ["Hand weapons", kinds(false)],
          ["Ranged weapons", kinds(true)],
        ]}
        onChange={(kind) => kind && send({ type: "pick-up", kind })}
      />
      <Count {...props} what="supplies" />
      <div>
        {keptGear(game, who).map((piece) => (
          <div class="play-line" key={piece.name}>
            <span>{gearName(piece)}</span>
            <Lose what={gearName(piece)} onClick={lose(piece.name)} />
          </div>
        ))}
      </div>
      <OtherGear {...props} />
    </>
  );
}

function Weapon({ game, send, weapon }: SheetProps & { weapon: Held }) {
  const { id, name, damage, capacity } = weapon;
  const kind = game.weapons[weapon.weapon];
  const note = joined([damage !== null && `Damage ${damage}`, ...(kind?.tags ?? [])]);
  const count = (what: "ammo" | "spares" | "damage") => ({
    value: weapon[what] ?? 0,
    onChange: (_: number, by: number) => send({ type: "count-weapon", weapon: id, what, by }),
  });
  return (
    <fieldset class="panel play" aria-label={name}>
      <PlayLine name={name} source={kind?.source} note={note}>
        <Lose what={name} onClick={() => send({ type: "lose-weapon", weapon: id })} />
      </PlayLine>
      {kind && <ItemDetails item={kind} />}
      {capacity > 0 && (
        <div class="play-pair">
          <Stepper label={`Loaded, of ${capacity}`} max={capacity} {...count("ammo")} />
          <Stepper label="Spare Ammo" max={MOST} {...count("spares")} />
        </div>
      )}
      <details>
        <summary>Change its damage</summary>
        <Stepper
          label="Damage"
          note={kind && `As the Keeper judges. It is usually ${kind.damage}.`}
          {...count("damage")}
        />
      </details>
    </fieldset>
  );
}

/** Each ranged weapon's Ammo, and the tap that reloads it. */
export function Magazines(props: SheetProps) {
  const guns = weaponsOf(props.game, props.sheet).filter(({ capacity }) => capacity > 0);
  return guns.map(({ id, name, ammo, capacity, spares }) => (
    <div class="play-line magazine" key={id}>
      <span>
        {name} <strong>{`${ammo}/${capacity}`}</strong>{" "}
        <small>{`${spares} spare${spares ? ". In a fight, reloading takes a beat." : ""}`}</small>
      </span>
      <Button
        label={`Reload ${name}`}
        off={spares === 0 || ammo === capacity}
        onClick={() => props.send({ type: "reload", weapon: id })}
      >
        Reload
      </Button>
    </div>
  ));
}

export const OtherGear = (props: SheetProps) => (
  <SheetList
    {...props}
    list="gear"
    label="Other gear"
    noun="item"
    placeholder="Anything plausible"
  />
);
