import { rollOnce } from "@common/rules/tables";
import { RollInto } from "@common/ui/RollInto";
import { useState } from "preact/hooks";
import { rollIdentity, TABLES } from "../../rules/builder/creation";
import { ListField, TextField } from "../fields";
import type { SheetProps } from "../props";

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
        <TextField {...props} field="name" label="Name" />
        {nations && (
          <RollInto label="Roll a name" value={who.name} onRoll={rollName}>
            Roll
          </RollInto>
        )}
      </div>
      <TextField
        {...props}
        field="nationality"
        label="Nationality"
        suggestions={nations?.rows.map(({ name }) => name)}
      />
      <ListField {...props} field="languages" label="Languages" noun="language" />
      <div class="agent-rolled">
        <TextField
          {...props}
          field="personality"
          label="Personality"
          suggestions={temperaments?.rows.map(({ name }) => name)}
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
      <TextField {...props} field="appearance" label="Appearance" rows={2} />
      <TextField {...props} field="concept" label="Who they are" rows={3} />
    </>
  );
}
