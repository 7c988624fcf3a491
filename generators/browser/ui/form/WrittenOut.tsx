// The library's forms, for something that is written out on a sheet, in a roller or at a desk.
import { useRef, useState } from "preact/hooks";
import type { FormGame } from "../../rules/hints";
import { type Mapping, same } from "../../rules/json";
import type { Form } from "../../store/form/fields";
import { finished } from "../../store/form/finish";
import type { TidySchema } from "../../store/library/schema";
import { draftOf, modelOf } from "../../store/library/writing";
import { Button } from "../Button";
import { KeepInLibrary } from "../library/KeepInLibrary";
import { NOT_LOADED } from "../library/useShelf";
import { useSiteFile } from "../useSiteFile";
import { Fields } from "./Fields";
import { Mistakes, useTried } from "./Mistakes";
import type { FormKit } from "./props";

interface Props<T> {
  game: FormGame;
  kit: FormKit;
  collection: string;
  /** Its keys are the fields that the form shows. */
  value: T;
  /** Its name while none is typed. */
  unnamed: string;
  /** Called at every change, or with `done` only when that button is tapped. */
  onChange: (value: T) => void;
  done?: string;
  /** As for `Fields`. */
  fresh?: boolean;
}

export function WrittenOut<T extends { name: string }>(props: Props<T>) {
  const root = useSiteFile<TidySchema>(`schema/${props.game.id}-bundle.json`);
  if (root === "failed")
    return (
      <p class="problem" role="alert">
        {NOT_LOADED}
      </p>
    );
  if (!root) return <div aria-busy="true" />;
  return (
    <Loaded {...props} form={{ game: props.game, root, forms: props.kit, isSecret: () => false }} />
  );
}

function Loaded<T extends { name: string }>(props: Props<T> & { form: Form }) {
  const { form, collection, value, unnamed, onChange, done } = props;
  const schema = modelOf(collection, form);
  const keys = Object.keys(value).filter((key) => key !== "id" && key in (schema.properties ?? {}));
  const read = (draft: Mapping) => {
    const whole = finished({ ...draft, name: `${draft.name}`.trim() || unnamed }, schema, form);
    return { ...whole, value: Object.fromEntries(keys.map((key) => [key, whole.value[key]])) };
  };
  // What is typed stays as it is, until the value is changed from outside, as by Undo.
  const [typed, setTyped] = useState<Mapping>();
  const follows = typed && !done && !same(read(typed).value, value);
  const given = draftOf(collection, form, {
    ...value,
    name: value.name === unnamed ? "" : value.name,
  });
  const draft = typed && !follows ? typed : given;
  const now = read(draft);
  const place = useRef<HTMLDivElement>(null);
  const [mistakes, attempt] = useTried(now.mistakes, place);
  const change = (next: Mapping) => {
    setTyped(next);
    if (!done) onChange(read(next).value as T);
  };
  return (
    <div class="stack" ref={place}>
      <Fields
        form={form}
        schema={schema}
        shows={(key) => keys.includes(key)}
        fresh={props.fresh && !draft.name}
        value={draft}
        onChange={change}
        mistakes={mistakes}
      />
      <Mistakes mistakes={mistakes} />
      {done && (
        <Button look="primary" onClick={attempt(() => onChange(now.value as T))}>
          {done}
        </Button>
      )}
      <KeepInLibrary form={form} collection={collection} value={now.value} attempt={attempt} />
    </div>
  );
}
