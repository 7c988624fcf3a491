import { useState } from "preact/hooks";
import { messageOf } from "../../rules/json";
import { Field } from "../Field";
import { Cautions } from "./Cautions";

interface Props {
  label: string;
  button: string;
  first?: string;
  /** Throws the cause. */
  onEnter: (typed: string) => void;
}

export function AddressForm({ label, button, first = "", onEnter }: Props) {
  const [typed, setTyped] = useState(first);
  const [problem, setProblem] = useState<string>();
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      setProblem(undefined);
      onEnter(typed);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <form class="stack" autocapitalize="none" spellcheck={false} onSubmit={submit}>
      <div class="row">
        <Field label={label} value={typed} onChange={setTyped} />
        <button type="submit" class="button">
          {button}
        </button>
      </div>
      <Cautions of={[problem]} />
    </form>
  );
}
