import { type Part, type Row, rollOnce } from "@common/rules/tables";
import { plain } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Field } from "@common/ui/Field";
import { ItemDetails } from "@common/ui/ItemDetails";
import { Options } from "@common/ui/Options";
import { Rolled, useRolled } from "@common/ui/Rolled";
import { RollInto } from "@common/ui/RollInto";
import { useState } from "preact/hooks";
import { bonusWords } from "../../rules/builder/bonuses";
import { itemCalled } from "../../rules/extras";
import { rollIdentity, startingTruths, TABLES } from "../../rules/sheet/creation";
import { archetypeName } from "../../rules/sheet/text";
import { ListField, TextField } from "../fields";
import type { SheetProps } from "../props";
import { ItemSelect } from "../rollers/ItemSelect";
import { Bonuses } from "./Bonuses";

const names = (items: readonly { name: string }[] = []) => items.map(({ name }) => name);

export function RoleStep(props: SheetProps) {
  const { game, character: who, send } = props;
  const listed = typeof who.archetype === "string" ? who.archetype : null;
  const truth = archetypeName(game, who);
  const write = (name: string) => {
    const text = typeof who.archetype === "object" ? (who.archetype?.text ?? "") : "";
    const values = { archetype: name ? { name, text } : null };
    send({ type: "describe", label: "Write an Archetype", values });
  };
  return (
    <>
      <Options
        label="Archetype: your role in the team"
        options={Object.entries(game.archetypes).map(([value, each]) => ({
          ...each,
          value,
          about: (
            <>
              {plain(each.text)} <b>{bonusWords(game, each.bonuses)}</b>
              <ItemDetails item={each} />
            </>
          ),
        }))}
        chosen={[listed]}
        onChange={({ value, name }) =>
          send({ type: "describe", label: `Choose ${name}`, values: { archetype: value } })
        }
      />
      <Field label="Or your own Archetype" value={listed ? "" : truth} onChange={write} />
      {truth && who.truths.includes(truth) && (
        <small class="muted">Your truth “{truth}” changes with your Archetype.</small>
      )}
      <Suggested
        sheet={props}
        field="background"
        label="Background"
        hint="Your career"
        items={game.backgrounds}
      />
      <Suggested
        sheet={props}
        field="characteristic"
        label="Characteristic"
        hint="What sets you apart"
        items={game.characteristics}
      />
      <Bonuses {...props} />
    </>
  );
}

interface SuggestedProps {
  sheet: SheetProps;
  field: "background" | "characteristic";
  label: string;
  hint: string;
  items: Record<string, { name: string; text: string }>;
}

/** Free text, with the book's examples one tap away. */
function Suggested({ sheet, field, label, hint, items }: SuggestedProps) {
  const chosen = itemCalled(items, sheet.character[field]);
  return (
    <>
      <TextField sheet={sheet} field={field} label={label} placeholder={`${hint}: type or tap`} />
      <div class="row agent-chips">
        {names(Object.values(items)).map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={sheet.character[field] === name}
            onClick={() =>
              sheet.send({ type: "describe", label: `Choose ${name}`, values: { [field]: name } })
            }
          >
            {name}
          </button>
        ))}
      </div>
      {chosen?.text && <small class="muted">{plain(chosen.text)}</small>}
      {chosen && <ItemDetails item={chosen} />}
    </>
  );
}

export function IdentityStep(props: SheetProps) {
  const { game, character: who, send } = props;
  const [nations, temperaments] = [game.tables[TABLES.nations], game.tables[TABLES.personality]];
  // A nation that was only rolled is rolled again with the next name.
  const [rolled, setRolled] = useState<string>();
  const rollName = () => {
    const free = !who.nationality.trim() || who.nationality === rolled;
    const identity = rollIdentity(game, free ? { ...who, nationality: "" } : who);
    if (!identity) return;
    if (free) setRolled(identity.nationality);
    send({ type: "describe", label: "Roll a name", values: identity });
    return identity.name;
  };
  const rollPersonality = () => {
    const personality = temperaments ? rollOnce(temperaments).row.name : "";
    send({ type: "set", label: "Roll a personality", values: { personality } });
    return personality;
  };
  return (
    <>
      <div class="agent-rolled">
        <TextField sheet={props} field="name" label="Name" />
        {nations && (
          <RollInto label="Roll a name" value={who.name} onRoll={rollName}>
            Roll
          </RollInto>
        )}
      </div>
      <TextField
        sheet={props}
        field="nationality"
        label="Nationality"
        suggestions={names(nations?.rows)}
      />
      <ListField sheet={props} field="languages" label="Languages" noun="language" />
      <div class="agent-rolled">
        <TextField
          sheet={props}
          field="personality"
          label="Personality"
          suggestions={names(temperaments?.rows)}
        />
        {temperaments && (
          <RollInto label="Roll a personality" value={who.personality} onRoll={rollPersonality}>
            Roll
          </RollInto>
        )}
      </div>
      <small class="muted" role="status">
        {temperaments?.rows.find(({ name }) => name === who.personality)?.text}
      </small>
      <TextField sheet={props} field="appearance" label="Appearance" rows={2} />
      <TextField sheet={props} field="concept" label="Who they are" rows={3} />
    </>
  );
}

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
      <ListField sheet={props} field="truths" label="Your truths" noun="truth" />
      <Scars {...props} />
      <ListField sheet={props} field="contacts" label="Contacts" noun="contact" />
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
      <ListField sheet={props} field="scars" label="Scars, if any" noun="scar" />
      {table && (
        <details class="panel">
          <summary>Roll or choose a scar</summary>
          <div class="stack">
            <div class="row row--even">{[undefined, ...table.parts].map(roll)}</div>
            <ItemSelect
              label="Or choose"
              other="None"
              items={Object.fromEntries(table.rows.map((row) => [row.name, row]))}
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
          </div>
        </details>
      )}
    </>
  );
}
