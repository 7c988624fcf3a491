// What a pack may add to a weapon, talent, spell or piece of gear, which no rule reads.

import { capitalised } from "@common/rules/words";

const OWN = ["focus", "requires", "flawed"] as const;
export type Extras = { [key in (typeof OWN)[number]]?: string } & {
  details?: Record<string, string>;
};

/** Each as a label and its text. */
export const extrasOf = (item: Extras): [string, string][] =>
  [
    ...OWN.map((key): [string, string] => [capitalised(key), item[key] ?? ""]),
    ...Object.entries(item.details ?? {}),
  ].filter(([, text]) => text);
