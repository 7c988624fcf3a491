import { capitalised, plain } from "@common/rules/words";
import { Choice } from "@common/ui/Choice";
import { Field } from "@common/ui/Field";
import { ItemDetails } from "@common/ui/ItemDetails";
import { Options, optionsOf } from "@common/ui/Options";
import { bonusWords } from "../../rules/builder/bonuses";
import { itemCalled } from "../../rules/extras";
import { archetypeName } from "../../rules/sheet/text";
import { TextField } from "../fields";
import type { SheetProps } from "../props";
import { Bonuses } from "./Bonuses";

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
        options={optionsOf(game.archetypes, ({ text, bonuses }) => (
          <>
            {plain(text)} <b>{bonusWords(game, bonuses)}</b>
          </>
        ))}
        chosen={[listed]}
        onChange={({ value, name }) =>
          send({ type: "describe", label: `Choose ${name}`, values: { archetype: value } })
        }
      />
      <Field label="Or your own Archetype" value={listed ? "" : truth} onChange={write} />
      {truth && who.truths.includes(truth) && (
        <small class="muted">Your truth “{truth}” changes with your Archetype.</small>
      )}
      <Suggested {...props} field="background" hint="Your career" />
      <Suggested {...props} field="characteristic" hint="What sets you apart" />
      <Bonuses {...props} />
    </>
  );
}

type SuggestedProps = SheetProps & { field: "background" | "characteristic"; hint: string };

/** Free text, with the book's examples one tap away. */
function Suggested({ hint, ...props }: SuggestedProps) {
  const { game, character: who, send, field } = props;
  const [items, label] = [game[`${field}s`], capitalised(field)];
  const choose = (name: string) =>
    send({ type: "describe", label: `Choose ${name}`, values: { [field]: name } });
  const options = Object.values(items).map(({ name }) => [name, name] as const);
  const chosen = itemCalled(items, who[field]);
  return (
    <>
      <TextField {...props} label={label} placeholder={`${hint}: type or tap`} />
      <Choice
        label={`Suggested ${field}s`}
        bare
        options={options}
        value={who[field]}
        onChange={choose}
      />
      {chosen?.text && <small class="muted">{plain(chosen.text)}</small>}
      {chosen && <ItemDetails item={chosen} />}
    </>
  );
}
