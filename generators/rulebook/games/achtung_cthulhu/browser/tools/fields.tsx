// An agent's plain text fields, which the builder and the sheet both show.
import { SheetList } from "@common/ui/EntryList";
import { Field } from "@common/ui/Field";
import type { Agent } from "../types";
import type { SheetProps } from "./props";

interface Props<Value> extends SheetProps {
  /** Any of the agent's keys that holds such a value. */
  field: { [Key in keyof Agent]: Agent[Key] extends Value ? Key : never }[keyof Agent];
  label: string;
  placeholder?: string;
  suggestions?: readonly string[];
}

export function TextField(props: Props<string> & { rows?: number }) {
  const { character, send, field, label, placeholder, suggestions, rows } = props;
  const onChange = (text: string) =>
    send({ type: "describe", label: `Write ${label.toLowerCase()}`, values: { [field]: text } });
  return (
    <Field {...{ label, placeholder, suggestions, rows, onChange }} value={character[field]} />
  );
}

export const ListField = (props: Props<string[]> & { noun: string }) => (
  <SheetList {...props} list={props.field} />
);
