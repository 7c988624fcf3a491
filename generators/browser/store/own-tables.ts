import { isMapping } from "../rules/json";
import { firstFormatChoices } from "../rules/paste/first-format";
import type { Choices } from "../rules/paste/weigh";
import { decodeFragment, encodeFragment } from "./fragment";
import type { RecordKind } from "./record";

/** A user's table is kept as the text they wrote, so that nothing in it is ever lost. */
export interface OwnTable {
  name: string;
  text: string;
  /** The switches that they threw, to say how the text is read. Format 1 had none. */
  choices: Choices;
}

export const OWN_TABLES: RecordKind<OwnTable> = {
  name: "table",
  format: 2,
  read(value, format) {
    if (!isMapping(value) || typeof value.name !== "string" || typeof value.text !== "string")
      throw new Error("This is not a table: it needs a name and its text.");
    const { name, text, choices = format < 2 ? firstFormatChoices(name, text) : {} } = value;
    if (!isMapping(choices) || Object.values(choices).some((each) => typeof each !== "string"))
      throw new Error("This table's choices are damaged.");
    return { ...value, name, text, choices: choices as Choices };
  },
};

const SHARE = "#share=";

export const shareFragment = async ({ name, text, choices }: OwnTable): Promise<string> =>
  SHARE + (await encodeFragment({ format: OWN_TABLES.format, name, text, choices }));

/** The table in a fragment, if it holds one. Throws the cause when it cannot be read. */
export async function sharedTable(fragment: string): Promise<OwnTable | undefined> {
  if (!fragment.startsWith(SHARE)) return undefined;
  const value = await decodeFragment(fragment.slice(SHARE.length));
  const format = isMapping(value) ? Number(value.format) : 1;
  if (format > OWN_TABLES.format)
    throw new Error("This link is from a newer version of this site. Reload, then try it again.");
  const { name, text, choices } = OWN_TABLES.read(value, format);
  return { name, text, choices };
}
