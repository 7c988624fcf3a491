// The control for one field, chosen by its schema.

import type { Mapping } from "../../rules/json";
import { capitalised } from "../../rules/words";
import { type Form, itemsOfKind, something, takes } from "../../store/form/fields";
import type { TidySchema } from "../../store/library/schema";
import { Choice, Tick } from "../Choice";
import { Field } from "../Field";
import { Menu } from "../Menu";
import { Stepper } from "../Stepper";
import { Fields } from "./Fields";
import { Keyed } from "./Keyed";
import { List } from "./List";
import { bySource, offered } from "./offered";
import { PictureField } from "./PictureField";
import type { ControlProps } from "./props";

/** Any more choices than this go in a menu. */
const FEW = 4;
const MOST = 9999;

const choicesIn = (schema: TidySchema, form: Form) =>
  schema.enum?.length ??
  (schema["x-ref"] && Object.keys(itemsOfKind(schema["x-ref"], form)).length);

/** Whether two such controls fit side by side on a phone. */
export function isNarrow(schema: TidySchema, form: Form): boolean {
  const { main } = takes(schema, form);
  return main.type === "integer" || Number(choicesIn(main, form)) > FEW;
}

export function Control(props: ControlProps) {
  const { form, schema, ask, value, onChange } = props;
  const { main, nullable } = takes(schema, form);
  // The schema guarantees what the types cannot: each control gets its own kind of value.
  const inner = { ...props, schema: main, value: value as never };
  if (main.title === "Picture") return <PictureField {...inner} />;
  if (main.type === "array") return <List {...inner} />;
  if (main.type === "integer") return <Count {...props} />;
  if (main.enum || main["x-ref"]) return <OneOf {...props} />;
  if (main.type === "boolean")
    return (
      <Tick value={value === true} onChange={onChange}>
        {ask.label}
      </Tick>
    );
  if (main.type === "string")
    return (
      <Field
        label={ask.label}
        rows={main["x-text"] && !main["x-phrase"] ? 2 : undefined}
        placeholder={ask.note}
        maxLength={main.maxLength}
        value={`${value}`}
        onChange={onChange}
      />
    );
  if (!main.properties) return <Keyed {...inner} />;
  return (
    <fieldset class="form__group" aria-label={nullable ? ask.label : undefined}>
      {nullable ? (
        <Tick value={value !== null} onChange={(on) => onChange(on ? something(main, form) : null)}>
          {ask.label}
        </Tick>
      ) : (
        <legend>{ask.label}</legend>
      )}
      {value !== null && <Fields {...inner} value={value as Mapping} />}
    </fieldset>
  );
}

/** Where a number may be left out, 0 leaves it out. */
function Count({ form, schema, ask, value, onChange }: ControlProps) {
  const { main, nullable, word } = takes(schema, form);
  const optional = nullable && !ask.needed;
  const min = optional ? 0 : (main.minimum ?? 0);
  return (
    <>
      <Stepper
        label={ask.label}
        note={ask.note}
        value={typeof value === "number" ? value : 0}
        min={min}
        max={main.maximum ?? MOST}
        sign={min < 0}
        disabled={typeof value === "string"}
        onChange={(to) => onChange(optional ? to || null : to)}
      />
      {word && (
        <Tick value={value === word} onChange={(on) => onChange(on ? word : 0)}>
          {ask.names?.[word] ?? word}
        </Tick>
      )}
    </>
  );
}

function OneOf({ form, schema, ask, value, onChange }: ControlProps) {
  const { main, nullable } = takes(schema, form);
  const { label, names = {}, needed } = ask;
  const chosen = (value ?? (needed ? something(main, form) : "")) as string;
  const items = offered(main["x-ref"], ask, form, chosen);
  const words = (main.enum ?? []).filter((word) => ask.offers?.(word as never) ?? true) as string[];
  const plain = [...(nullable && !needed ? [""] : []), ...words].map(
    (word) => [word, names[word] ?? capitalised(word || "none")] as const,
  );
  const choose = (word: string) => onChange(word || null);
  if (isNarrow(schema, form))
    return (
      <Menu
        label={label}
        value={chosen}
        options={plain}
        groups={bySource(items)}
        onChange={choose}
      />
    );
  const options = [
    ...plain,
    ...items.map(({ slug, name }) => [slug, names[slug] ?? name] as const),
  ];
  return <Choice label={label} value={chosen} options={options} onChange={choose} />;
}
