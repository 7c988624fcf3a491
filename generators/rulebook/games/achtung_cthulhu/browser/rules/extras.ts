// What a pack may add to a weapon, talent, spell or piece of gear, which no rule reads.

import { sum } from "@common/rules/sum";
import { capitalised, nameKey } from "@common/rules/words";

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

/** An agent's gear and Background are free text, which may be the name or id of a pack's. */
export function itemCalled<T extends { name: string }>(listed: Record<string, T>, text: string) {
  const wanted = nameKey(text);
  const all = Object.entries(listed);
  return all.find(([slug, { name }]) => [slug, nameKey(name)].includes(wanted))?.[1];
}

export const experienceLeft = ({ experience }: { experience: { amount: number }[] }): number =>
  sum(experience.map(({ amount }) => amount));
