import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../Button";
import { Field } from "../Field";
import { MAX_NAME, newCampaign, type PageContext } from "./context";

/** Asks for a name. Its children stand beside its button. */
export function NewCampaign(props: { context: PageContext; children: ComponentChildren }) {
  const { context, children } = props;
  const [name, setName] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const ask = () => {
    // An iPhone opens its keyboard only for a focus made within the tap, before any redraw.
    form.current?.removeAttribute("hidden");
    form.current?.querySelector("input")?.focus();
    setName(name ?? "");
  };
  const create = (event: Event) => {
    event.preventDefault();
    const made = newCampaign(context, name?.trim() || undefined);
    context.go(`campaign=${context.plays.add(`Create ${made.state.name}`, made)}`);
  };
  return (
    <>
      <div class="row row--even">
        <Button look={name === undefined ? "primary" : undefined} onClick={ask}>
          New campaign
        </Button>
        {children}
      </div>
      <form class="row import" hidden={name === undefined} ref={form} onSubmit={create}>
        <Field label="Campaign name" value={name ?? ""} maxLength={MAX_NAME} onChange={setName} />
        <button type="submit" class="button button--primary">
          Create
        </button>
      </form>
    </>
  );
}
