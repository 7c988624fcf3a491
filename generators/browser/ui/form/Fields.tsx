import { useLayoutEffect, useRef } from "preact/hooks";
import { isMapping, type Mapping } from "../../rules/json";
import { type FormField, fieldsOf, hintOf, takes } from "../../store/form/fields";
import { Fold } from "../Fold";
import { Control, isNarrow } from "./Control";
import { type ControlProps, under } from "./props";

interface Props extends Omit<ControlProps<Mapping>, "ask"> {
  /** For a field that has no label of its own. */
  label?: string;
  /** Leaves out the fields that this rejects. */
  shows?: (key: string) => boolean;
  /** A tap has just asked for it, so its first field takes the focus. */
  fresh?: boolean;
}

/** One model's form: the few usual fields, and a fold with the rest. */
export function Fields({
  form,
  schema,
  value,
  onChange,
  mistakes,
  label = "",
  shows,
  fresh,
}: Props) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!fresh) return;
    root.current
      ?.querySelector<HTMLElement>("input, select, textarea")
      ?.focus({ preventScroll: true });
    root.current?.firstElementChild?.scrollIntoView({ block: "center" });
  }, []);
  const shown = fieldsOf(schema, form).filter(
    ({ key, ask }) => (shows?.(key) ?? true) && ask.when?.(value) !== false,
  );
  const field = ({ key, schema, ask }: FormField) => {
    const own = under(mistakes, key);
    const narrow = !ask.folded && isNarrow(schema, form);
    const control = (
      <Control
        form={form}
        schema={schema}
        ask={{ ...ask, label: ask.label || label }}
        value={value[key]}
        onChange={(next) => {
          const changed = { ...value, [key]: next };
          onChange({ ...changed, ...ask.suggests?.(changed, form.game) });
        }}
        mistakes={own}
      />
    );
    // A part that has fields shows their mistakes itself.
    const inner = (step: string | number) => isMapping((value[key] as Mapping)?.[step]);
    const here = own.filter(
      ({ path }) =>
        path.length === 0 ||
        !(takes(schema, form).main.properties || (path.length > 1 && inner(path[0] ?? ""))),
    );
    return (
      <div key={key} class={narrow ? "form__field" : "form__field form__field--wide"}>
        {ask.folded ? (
          <Fold class="form__fold form__fold--titled" name={ask.label} open={own.length > 0}>
            {control}
          </Fold>
        ) : (
          control
        )}
        {here.map(({ message }) => (
          <p key={message} class="form__mistake">
            {message}
          </p>
        ))}
      </div>
    );
  };
  const rest = shown.filter(({ usual }) => !usual);
  return (
    <div class="form" ref={root}>
      {shown.filter(({ usual }) => usual).map(field)}
      {rest.length > 0 && (
        <Fold
          class="form__fold form__field--wide"
          name={hintOf(schema, form).rest ?? "More"}
          open={rest.some(({ key }) => under(mistakes, key).length > 0)}
        >
          <div class="form">{rest.map(field)}</div>
        </Fold>
      )}
    </div>
  );
}
