// Who an agent is, and the languages and truths that follow from it.

import { same } from "@common/rules/json";
import type { AchtungCthulhu, Agent } from "../../types";
import { withoutLapsed } from "./bonuses";
import { languagesOf, startingTruths } from "./creation";

/** Languages, truths and bonuses that are still as the old description gave them change with it. */
export function redescribe(game: AchtungCthulhu, who: Agent, values: Partial<Agent>): Agent {
  const after = { ...who, ...values };
  const given =
    who.languages.length === 0 || same(who.languages, languagesOf(game, who.nationality));
  if (values.nationality !== undefined && given)
    after.languages = languagesOf(game, values.nationality);
  const [old, fresh] = [startingTruths(game, who), startingTruths(game, after)];
  const truths = who.truths.flatMap((truth) =>
    truth && old.includes(truth) ? fresh[old.indexOf(truth)] || [] : truth,
  );
  return withoutLapsed(game, who, { ...after, truths });
}
