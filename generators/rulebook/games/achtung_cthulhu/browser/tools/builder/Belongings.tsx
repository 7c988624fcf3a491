import { entriesOf } from "@common/rules/sheet";
import { counted, joined, nameIn, plain } from "@common/rules/words";
import { Options } from "@common/ui/Options";
import type { ItemList } from "../../rules/builder/commands";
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

/** What `Entries` needs to edit one of the agent's lists. */
const listOf = <L extends ItemList>({ sheet, send }: SheetProps, list: L) => ({
  collection: list,
  entries: entriesOf(sheet, list),
  onAdd: (label: string, entry: string | object) => send({ type: "add-item", label, list, entry }),
  onChange: (label: string, id: string, changes: object) =>
    send({ type: "change-item", label, list, id, changes }),
  onRemove: (label: string, id: string) => send({ type: "remove-item", label, list, id }),
});

export function TalentStep(props: SheetProps) {
  const { game, character: who } = props;
  const build = buildOf(game, who);
  return (
    <Entries
      game={game}
      noun="talent"
      label={build ? `Choose ${counted(build.talents, "talent")}` : "Your talents"}
      {...listOf(props, "talents")}
      listed={game.talents}
      about={({ text }) => plain(text)}
      blank={OWN_TALENT}
    />
  );
}

export function MagicStep(props: SheetProps) {
  const { game, character: who, send } = props;
  const build = buildOf(game, who);
  const casters = Object.entries(game.casters).map(
    ([value, { name, source, text, power, attribute }]) => ({
      value,
      name,
      source,
      about: (
        <>
          Power {power} CD. Casts with {nameIn(game.attributes, attribute)}.
          <small>{plain(text)}</small>
        </>
      ),
    }),
  );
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
            game={game}
            noun="spell"
            listed={game.spells}
            blank={OWN_SPELL}
            label={
              build
                ? `Choose ${counted(build.spells, "spell")}, in place of one weapon`
                : "Your spells"
            }
            {...listOf(props, "spells")}
            about={(spell) => (
              <>
                {spellFigures(game, spell)}
                <small>{plain(spell.text)}</small>
              </>
            )}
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
      onChange={({ value, name }, has) =>
        send(
          has
            ? { type: "add-entry", label: `Add ${name}`, list: "gear", entry: name }
            : {
                type: "remove-entry",
                label: `Remove ${name}`,
                list: "gear",
                id: carried(value)?.id ?? "",
              },
        )
      }
    />
  );
}

export function KitStep(props: SheetProps) {
  const { game, character: who } = props;
  const build = buildOf(game, who);
  const free = build?.free_weapons ?? [];
  const label = build
    ? joined(
        [
          `Choose ${counted(weaponsAllowed(build, who), "weapon")}`,
          ...free.map((slug) => nameIn(game.weapons, slug)),
        ],
        ", plus ",
      )
    : "Your weapons";
  return (
    <>
      <Entries
        game={game}
        noun="weapon"
        listed={game.weapons}
        blank={OWN_WEAPON}
        about={(weapon) => weaponFigures(game, weapon)}
        label={label}
        {...listOf(props, "weapons")}
      />
      <Entries
        game={game}
        noun="armour"
        label="Armour, if any"
        {...listOf(props, "armour")}
        listed={game.armour}
        about={({ resistance, text }) => (
          <>
            Resistance {resistance}
            <small>{plain(text)}</small>
          </>
        )}
        blank={{ name: "", text: "", details: {}, resistance: 1 }}
      />
      <GearOptions {...props} />
      <ListField sheet={props} field="gear" label="Other gear" noun="item" />
    </>
  );
}
