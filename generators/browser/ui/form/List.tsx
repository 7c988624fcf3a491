import { useState } from "preact/hooks";
import { isMapping, type Mapping } from "../../rules/json";
import { capitalised, nameIn, withArticle } from "../../rules/words";
import { homeOf, itemsOfKind, nounOf, something, takes } from "../../store/form/fields";
import { Button } from "../Button";
import { Remove } from "../campaign/Remove";
import { Field } from "../Field";
import { Fold } from "../Fold";
import { Menu } from "../Menu";
import { Fields } from "./Fields";
import { bySource, offered } from "./offered";
import { type ControlProps, type FormKit, under } from "./props";

/** Lines of text, items that are named, parts that are written out, or a mix of the last two. */
export function List(props: ControlProps<unknown[]>) {
  const { form, schema, ask, value, onChange, mistakes } = props;
  const [newest, setNewest] = useState(-1);
  const { main, writtenOut } = takes(schema.items ?? {}, form);
  const kind = main["x-ref"];
  const Own = (form.forms as FormKit).lists?.[main.title ?? ""];
  if (Own) return <Own {...(props as ControlProps)} value={value as never} />;
  if (!kind && main.type === "string")
    return (
      <Field
        label={ask.label}
        rows={Math.max(2, value.length)}
        placeholder={ask.note ?? "One on each line"}
        value={value.join("\n")}
        onChange={(text) => onChange(text ? text.split("\n") : [])}
      />
    );

  const home = kind ? homeOf(kind, form)?.[1] : undefined;
  const model = kind ? (writtenOut ?? (ask.inLine && home)) : main;
  const noun = nounOf(model ?? home ?? {}, form);
  const offers = offered(kind, ask, form).filter(({ slug }) => !value.includes(slug));
  if (!model && offers.length + value.length === 0) return null;
  const put = (at: number, ...entry: unknown[]) =>
    onChange([...value.slice(0, at), ...entry, ...value.slice(at + 1)]);
  const row = (entry: unknown, at: number) => {
    if (!(model && isMapping(entry))) {
      const name = nameIn(itemsOfKind(kind ?? "", form), `${entry}`);
      return (
        <div key={at} class="play-line">
          <span>{name}</span>
          <Remove what={name} onClick={() => put(at)} />
        </div>
      );
    }
    const name = `${entry.name ?? entry.text ?? ""}`.trim() || `${capitalised(noun)} ${at + 1}`;
    const own = under(mistakes, at);
    return (
      <Fold key={at} class="panel form__part" name={name} open={at === newest || own.length > 0}>
        {/* Its owner, and whether it is secret, follow from where it is written. */}
        <Fields
          form={form}
          schema={model}
          label={`${capitalised(noun)} ${at + 1}`}
          shows={(key) => key !== "secret" && model.properties?.[key]?.items?.["x-ref"] !== key}
          fresh={at === newest && !entry.name && !entry.text}
          value={entry}
          onChange={(next) => put(at, next)}
          mistakes={own}
        />
        <Button look="danger" onClick={() => put(at)}>
          Remove this {noun}
        </Button>
      </Fold>
    );
  };
  return (
    <fieldset class="form__list">
      <legend>{ask.label}</legend>
      {value.map(row)}
      <div class="row row--even">
        {offers.length > 0 && (
          <Menu
            label={`Add ${withArticle(noun)}`}
            groups={bySource(offers)}
            onChange={(slug) => slug && put(value.length, slug)}
          />
        )}
        {model && (
          <Button
            onClick={() => {
              setNewest(value.length);
              put(value.length, { ...(something(model, form) as Mapping), ...ask.inLine });
            }}
          >
            New {noun}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
