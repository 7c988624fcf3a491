// A mapping: a part for each of a few keys, a value for each item of a kind, or free pairs.

import type { Mapping } from "../../rules/json";
import { something, takes } from "../../store/form/fields";
import { valuesOf } from "../../store/library/schema";
import { Button } from "../Button";
import { Field } from "../Field";
import { Control } from "./Control";
import { Fields } from "./Fields";
import { offered } from "./offered";
import { type ControlProps, under } from "./props";

export function Keyed(props: ControlProps<Mapping>) {
  const { form, schema, ask, value, onChange, mistakes } = props;
  const { main } = takes(valuesOf(schema) ?? {}, form);
  const { enum: words, "x-ref": kind } = schema.propertyNames ?? {};
  if (!words && !kind) return <Pairs {...props} />;
  const keys = kind
    ? offered(kind, ask, form)
    : (words as string[]).map((slug) => ({ slug, name: ask.names?.[slug] ?? slug }));
  const one = ({ slug, name }: (typeof keys)[number]) => {
    const part = {
      form,
      schema: main,
      value: (value[slug] ?? something(main, form)) as Mapping,
      onChange: (next: unknown) => onChange({ ...value, [slug]: next }),
      mistakes: under(mistakes, slug),
    };
    return main.properties ? (
      <Fields key={slug} {...part} label={name} />
    ) : (
      <Control key={slug} {...part} ask={{ label: name, note: ask.note }} />
    );
  };
  if (main.properties) return <div class="stack">{keys.map(one)}</div>;
  return (
    <fieldset class="form">
      <legend>{ask.label}</legend>
      {keys.map(one)}
    </fieldset>
  );
}

type Pair = [label: string, text: string];

function Pairs({ schema, ask, value, onChange }: ControlProps<Mapping>) {
  const pairs = (Array.isArray(value) ? value : Object.entries(value)) as Pair[];
  const put = (at: number, pair: Pair) =>
    onChange([...pairs.slice(0, at), pair, ...pairs.slice(at + 1)] as unknown as Mapping);
  return (
    <fieldset class="form__list">
      <legend>{ask.label}</legend>
      {pairs.map(([label, text], at) => (
        <div key={at} class="form">
          <Field
            label={`Label ${at + 1}`}
            placeholder="Size"
            maxLength={schema.propertyNames?.maxLength}
            value={label}
            onChange={(typed) => put(at, [typed, text])}
          />
          <Field
            label={`Value ${at + 1}`}
            value={text}
            onChange={(typed) => put(at, [label, typed])}
          />
        </div>
      ))}
      <Button
        off={pairs.length === schema.maxProperties}
        onClick={() => put(pairs.length, ["", ""])}
      >
        New field
      </Button>
    </fieldset>
  );
}
