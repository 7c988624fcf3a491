import { entriesOf } from "@common/rules/sheet";
import { counted, nameIn, plain } from "@common/rules/words";
import { type Option, Options, optionsOf } from "@common/ui/Options";
import { itemCalled } from "../../rules/extras";
import { OWN_SPELL, OWN_WEAPON } from "../../rules/forms";
import { buildOf, weaponsAllowed } from "../../rules/sheet/checks";
import { spellFigures, weaponFigures } from "../../rules/sheet/text";
import type { TalentStats } from "../../types";
import { About } from "../About";
import { ListField } from "../fields";
import type { SheetProps } from "../props";
import { Mantle } from "../sheet/Mantle";
import { Entries } from "./Entries";

const OWN_TALENT: TalentStats = {
  name: "",
  text: "",
  details: {},
  requires: "",
  bonuses: null,
  test: null,
  uses: null,
  per: "scene",
};

export function TalentStep(props: SheetProps) {
  const { game, character: who } = props;
  const build = buildOf(game, who);
  return (
    <Entries
      {...props}
      noun="talent"
      label={build ? `Choose ${counted(build.talents, "talent")}` : "Your talents"}
      list="talents"
      about={({ text }) => plain(text)}
      blank={OWN_TALENT}
    />
  );
}

export function MagicStep(props: SheetProps) {
  const { game, character: who, send } = props;
  const build = buildOf(game, who);
  const casters = optionsOf(game.casters, ({ text, power, attribute }) => (
    <>
      Power {power} CD. Casts with {nameIn(game.attributes, attribute)}.<small>{plain(text)}</small>
    </>
  ));
  return (
    <>
      <Options
        label="Do you cast spells?"
        options={[{ value: "", name: "Not a caster" }, ...casters]}
        chosen={[who.caster ?? ""]}
        onChange={({ value, name }) =>
          send({ type: "set", label: `Choose ${name}`, values: { caster: value || null } })
        }
      />
      {(who.caster || who.spells.length + who.mantle.length > 0) && (
        <>
          <Entries
            {...props}
            noun="spell"
            list="spells"
            blank={OWN_SPELL}
            label={
              build
                ? `Choose ${counted(build.spells, "spell")}, in place of one weapon`
                : "Your spells"
            }
            about={(spell) => spellFigures(game, spell)}
          />
          <Mantle {...props} />
        </>
      )}
    </>
  );
}

/** A pack's gear is carried as a line with its name. */
function GearOptions({ game, sheet, send }: SheetProps) {
  const carried = (slug: string) =>
    entriesOf(sheet, "gear").find(({ entry }) => itemCalled(game.gear, entry) === game.gear[slug]);
  const set = ({ value, name }: Option, has: boolean) => {
    const [list, id] = ["gear", carried(value)?.id ?? ""] as const;
    if (has) send({ type: "add-entry", label: `Add ${name}`, list, entry: name });
    else send({ type: "remove-entry", label: `Remove ${name}`, list, id });
  };
  const options = Object.entries(game.gear).map(([value, each]) => ({
    ...each,
    value,
    about: (
      <>
        {plain(each.text)}
        <About game={game} item={each} />
      </>
    ),
  }));
  if (options.length === 0) return null;
  return (
    <Options
      label="Gear"
      several
      options={options}
      chosen={Object.keys(game.gear).filter(carried)}
      onChange={set}
    />
  );
}

export function KitStep(props: SheetProps) {
  const { game, character: who } = props;
  const build = buildOf(game, who);
  const free = (build?.free_weapons ?? []).map((slug) => `, plus ${nameIn(game.weapons, slug)}`);
  const label = build
    ? `Choose ${counted(weaponsAllowed(build, who), "weapon")}${free.join("")}`
    : "Your weapons";
  return (
    <>
      <Entries
        {...props}
        noun="weapon"
        list="weapons"
        blank={OWN_WEAPON}
        about={(weapon) => weaponFigures(game, weapon)}
        label={label}
      />
      <Entries
        {...props}
        noun="armour"
        label="Armour, if any"
        list="armour"
        about={({ resistance }) => `Resistance ${resistance}`}
        blank={{ name: "", text: "", details: {}, resistance: 1 }}
      />
      <GearOptions {...props} />
      <ListField {...props} field="gear" label="Other gear" noun="item" />
    </>
  );
}
