import { plain } from "@common/rules/words";
import { Field } from "@common/ui/Field";
import { ItemDetails } from "@common/ui/ItemDetails";
import { Options } from "@common/ui/Options";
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
        {...props}
        field="background"
        label="Background"
        hint="Your career"
        items={game.backgrounds}
      />
      <Suggested
        {...props}
        field="characteristic"
        label="Characteristic"
        hint="What sets you apart"
        items={game.characteristics}
      />
      <Bonuses {...props} />
    </>
  );
}

interface SuggestedProps extends SheetProps {
  field: "background" | "characteristic";
  label: string;
  hint: string;
  items: Record<string, { name: string; text: string }>;
}

/** Free text, with the book's examples one tap away. */
function Suggested({ label, hint, items, ...props }: SuggestedProps) {
  const { character: who, send, field } = props;
  const chosen = itemCalled(items, who[field]);
  return (
    <>
      <TextField {...props} label={label} placeholder={`${hint}: type or tap`} />
      <div class="row agent-chips">
        {Object.values(items).map(({ name }) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={who[field] === name}
            onClick={() =>
              send({ type: "describe", label: `Choose ${name}`, values: { [field]: name } })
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
