// An agent's plain text fields, which the builder and the sheet both show.

import { SheetList } from "@common/ui/EntryList";
import { Field } from "@common/ui/Field";
import type { SheetProps } from "./props";

type Text =
  | "name"
  | "concept"
  | "notes"
  | "background"
  | "characteristic"
  | "nationality"
  | "personality"
  | "appearance";
type List = "languages" | "truths" | "scars" | "contacts" | "gear";

interface Props<Key> {
  sheet: SheetProps;
  field: Key;
  label: string;
  placeholder?: string;
  suggestions?: readonly string[];
}

export function TextField({ sheet, field, ...rest }: Props<Text> & { rows?: number }) {
  const onChange = (text: string) =>
    sheet.send({
      type: "describe",
      label: `Write ${rest.label.toLowerCase()}`,
      values: { [field]: text },
    });
  return <Field {...rest} value={sheet.character[field]} onChange={onChange} />;
}

export function ListField({ sheet, field, ...rest }: Props<List> & { noun: string }) {
  return <SheetList {...rest} sheet={sheet.sheet} list={field} send={sheet.send} />;
}
