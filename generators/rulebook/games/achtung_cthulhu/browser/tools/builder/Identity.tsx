import { rollOnce, type Table } from "@common/rules/tables";
import { capitalised } from "@common/rules/words";
import { RollInto } from "@common/ui/RollInto";
import { useState } from "preact/hooks";
import { rollIdentity, TABLES } from "../../rules/builder/creation";
import { ListField, TextField } from "../fields";
import type { SheetProps } from "../props";

const namesIn = (table?: Table) => table?.rows.map(({ name }) => name);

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
  const rolledField = (
    field: "name" | "personality",
    table: Table | undefined,
    onRoll: () => string | undefined,
    suggestions?: string[],
  ) => (
    <div class="row">
      <TextField {...props} field={field} label={capitalised(field)} suggestions={suggestions} />
      {table && (
        <RollInto label={`Roll a ${field}`} value={who[field]} onRoll={onRoll}>
          Roll
        </RollInto>
      )}
    </div>
  );
  return (
    <>
      {rolledField("name", nations, rollName)}
      <TextField
        {...props}
        field="nationality"
        label="Nationality"
        suggestions={namesIn(nations)}
      />
      <ListField {...props} field="languages" label="Languages" noun="language" />
      {rolledField("personality", temperaments, rollPersonality, namesIn(temperaments))}
      <small class="muted" role="status">
        {temperaments?.rows.find(({ name }) => name === who.personality)?.text}
      </small>
      <TextField {...props} field="appearance" label="Appearance" rows={2} />
      <TextField {...props} field="concept" label="Who they are" rows={3} />
    </>
  );
}
