import type { ComponentType } from "preact";
import type { Ask, Forms } from "../../rules/hints";
import type { Form } from "../../store/form/fields";
import type { Mistake } from "../../store/form/finish";
import type { TidySchema } from "../../store/library/schema";

/** A game's forms, with what only a page can draw. */
export interface FormKit extends Forms {
  /** Its own control for a list of a model, by the model's title. */
  lists?: Record<string, ComponentType<ControlProps & { value: never }>>;
}

export interface ControlProps<T = unknown> {
  form: Form;
  schema: TidySchema;
  ask: Ask;
  value: T;
  onChange: (value: T) => void;
  /** With their paths counted from here. */
  mistakes: Mistake[];
}

export const under = (mistakes: Mistake[], step: string | number): Mistake[] =>
  mistakes
    .filter(({ path }) => path[0] === step)
    .map((each) => ({ ...each, path: each.path.slice(1) }));
