import { type Part, type Row, rollOnce } from "@common/rules/tables";
import { plain } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { Menu } from "@common/ui/Menu";
import { Rolled, useRolled } from "@common/ui/Rolled";
import { useState } from "preact/hooks";
import { startingTruths, TABLES } from "../../rules/builder/creation";
import { ListField } from "../fields";
import type { SheetProps } from "../props";

export function TruthStep(props: SheetProps) {
  const { game, character: who, send } = props;
  const missing = startingTruths(game, who).filter((truth) => truth && !who.truths.includes(truth));
  const add = () =>
    send({
      type: "set",
      label: "Add the starting truths",
      values: { truths: [...who.truths, ...missing] },
    });
  return (
    <>
      <p>Start with a truth for each of these: {game.rules.agents.truths.join(", ")}.</p>
      {who.truths.length < game.rules.agents.truths.length && missing.length > 0 && (
        <Button onClick={add}>Use {missing.join(", ")}</Button>
      )}
      <ListField {...props} field="truths" label="Your truths" noun="truth" />
      <Scars {...props} />
      <ListField {...props} field="contacts" label="Contacts" noun="contact" />
    </>
  );
}

/** A rolled scar is only offered, since a player may always roll again or choose. */
export function Scars(props: SheetProps) {
  const table = props.game.tables[TABLES.scars];
  const [offer, setOffer] = useState<Row>();
  const [rolled, turn, showRolled] = useRolled<Row>();
  const keep = ({ name }: Row) => {
    props.send({ type: "add-entry", label: `Add ${name}`, list: "scars", entry: name });
    setOffer(undefined);
  };
  const roll = (part?: Part) =>
    table && (
      <Button
        key={part?.name}
        label={`Roll ${part?.name ?? "any"} scar`}
        onClick={() => {
          const { row } = rollOnce(table, undefined, part);
          setOffer(row);
          showRolled(row);
        }}
      >
        {part?.name ?? "Any"}
      </Button>
    );
  return (
    <>
      <ListField {...props} field="scars" label="Scars, if any" noun="scar" />
      {table && (
        <Fold class="panel" name="Roll or choose a scar">
          <div class="row row--even">{[undefined, ...table.parts].map(roll)}</div>
          <Menu
            label="Or choose"
            options={[["", "None"], ...table.rows.map(({ name }) => [name, name] as const)]}
            value={offer?.name ?? ""}
            onChange={(chosen) => setOffer(table.rows.find(({ name }) => name === chosen))}
          />
          <div class="result" role="status">
            {offer && (
              <Rolled turn={offer === rolled ? turn : 0}>
                <strong>{offer.name}.</strong> {plain(offer.text)} You may always roll again.
              </Rolled>
            )}
          </div>
          {offer && (
            <Button look="primary" onClick={() => keep(offer)}>
              Keep this scar
            </Button>
          )}
        </Fold>
      )}
    </>
  );
}
