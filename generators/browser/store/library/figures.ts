import { isMapping } from "../../rules/json";
import type { Stored } from "../record";

const entriesOf = (value: unknown) => (isMapping(value) ? Object.entries(value) : []);

/** A game's house figures by key, in the order of `merged`. It needs neither game nor schema. */
export function figuresIn(records: ReadonlyMap<string, Stored>, game: string) {
  const under = (kind: string) =>
    [...records.keys()]
      .filter((key) => key.startsWith(`${game}/${kind}/`))
      .sort()
      .map((key) => records.get(key) as Stored);
  const packs = under("pack").map(({ value }) => Object(value).on && Object(value).bundle?.rules);
  const own = under("rules").sort((one, other) => other.saved - one.saved)[0]?.value;
  const figures: Record<string, number> = {};
  for (const [group, named] of [...packs, own].flatMap(entriesOf))
    for (const [name, value] of entriesOf(named))
      if (typeof value === "number") figures[`${group}.${name}`] = value;
  return figures;
}
